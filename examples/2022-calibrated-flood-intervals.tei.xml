<?xml version="1.0" encoding="UTF-8"?>
<!-- A fictional paper, written as an example for Headwater. Its authors, references and results are invented. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader xml:lang="en">
    <fileDesc>
      <titleStmt><title level="a" type="main">Calibrated flood intervals on river graphs</title></titleStmt>
      <publicationStmt><date type="published" when="2022">2022</date></publicationStmt>
      <sourceDesc>
        <biblStruct>
          <analytic>
            <author>
              <persName><forename type="first">Maren</forename><surname>Østvik</surname></persName>
              <affiliation><orgName type="institution">Norhaven University</orgName></affiliation>
            </author>
            <author>
              <persName><forename type="first">Joaquín</forename><surname>Belaúnde</surname></persName>
              <affiliation><orgName type="institution">Norhaven University</orgName></affiliation>
            </author>
          </analytic>
          <monogr><title level="j">Annals of Predictive Inference</title><imprint/></monogr>
        </biblStruct>
      </sourceDesc>
    </fileDesc>
    <profileDesc>
      <abstract><div><p>A warning needs an interval, not a point. We adapt conformal prediction to river graphs by sharing errors along the flow, and reach the stated coverage even at flood peaks.</p></div></abstract>
    </profileDesc>
  </teiHeader>
  <text xml:lang="en">
    <body>
      <div>
        <head n="1">Introduction</head>
        <p>Graph networks now forecast discharge well <ref type="bibr" target="#b0">[1,</ref><ref type="bibr" target="#b4">5]</ref>, but they say nothing of their own doubt. Those who order an evacuation need to know how high the river might plausibly rise <ref type="bibr" target="#b5">[6]</ref>.</p>
        <p>Our approach is based on the drifting conformal intervals of Karwell and Almeirim <ref type="bibr" target="#b2">[3]</ref>. Their method needs many recent errors, and floods at any one gauge are rare. We generalise it so that gauges on one river pool their errors.</p>
      </div>
      <div>
        <head n="2">Related work</head>
        <p>Uncertainty has been estimated by kriging, by quantile trees and by ensembles <ref type="bibr" target="#b6">[7,</ref><ref type="bibr" target="#b7">8,</ref><ref type="bibr" target="#b8">9]</ref>. None of these guarantees coverage. Sensor faults add further error at high water <ref type="bibr" target="#b1">[2]</ref>.</p>
      </div>
      <div>
        <head n="3">Method</head>
        <p>Following <ref type="bibr" target="#b2">[3]</ref>, we keep a weighted set of past errors and take its quantile as the width of the interval. We replace the weights of <ref type="bibr" target="#b2">[3]</ref>, which decay with time alone, by weights that also decay with distance along the river. The proof of coverage in <ref type="bibr" target="#b2">[3]</ref> carries over with one change, since upstream errors arrive before they are needed.</p>
        <p>Point forecasts come from the masked network of Carvalhal et al. <ref type="bibr" target="#b0">[1]</ref>. We use its reconstruction error <ref type="bibr" target="#b0">[1]</ref> to widen intervals near a silent gauge.</p>
      </div>
      <div>
        <head n="4">Experiments</head>
        <p>On RIVERS-400 <ref type="bibr" target="#b3">[4]</ref>, our 90% intervals cover 89% of flood peaks. Intervals for each gauge alone <ref type="bibr" target="#b2">[3]</ref> cover 78%, and an ensemble <ref type="bibr" target="#b7">[8]</ref> covers 64%. The skill <ref type="bibr" target="#b9">[10]</ref> of the point forecasts is unchanged.</p>
      </div>
    </body>
    <back>
      <div type="references">
        <listBibl>
          <biblStruct xml:id="b0">
            <analytic>
              <title level="a" type="main">Masked gauges: flow forecasts that survive sensor outages</title>
              <author><persName><forename type="first">Inês</forename><surname>Carvalhal</surname></persName></author>
              <author><persName><forename type="first">Kwame</forename><surname>Adjetey</surname></persName></author>
              <author><persName><forename type="first">Ravi</forename><surname>Sundaresh</surname></persName></author>
            </analytic>
            <monogr>
              <title level="j">Transactions on Environmental Sensing</title>
              <imprint><date type="published" when="2020"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b1">
            <analytic>
              <title level="a" type="main">Why river gauges fail during floods</title>
              <author><persName><forename type="first">Nils</forename><surname>Hagerup</surname></persName></author>
              <author><persName><forename type="first">Rosa</forename><surname>Quintanel</surname></persName></author>
            </analytic>
            <monogr>
              <title level="j">Open Hydrological Data</title>
              <imprint><date type="published" when="2011"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b2">
            <analytic>
              <title level="a" type="main">Conformal intervals under drifting distributions</title>
              <author><persName><forename type="first">Zofia</forename><surname>Karwell</surname></persName></author>
              <author><persName><forename type="first">Hugo</forename><surname>Almeirim</surname></persName></author>
            </analytic>
            <monogr>
              <title level="j">Annals of Predictive Inference</title>
              <imprint><date type="published" when="2020"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b3">
            <analytic>
              <title level="a" type="main">RIVERS-400: hourly discharge records for four hundred gauges</title>
              <author><persName><forename type="first">Helena</forename><surname>Marchetto</surname></persName></author>
              <author><persName><forename type="first">Jonas</forename><surname>Oyelund</surname></persName></author>
              <author><persName><forename type="first">Ruth</forename><surname>Kessandra</surname></persName></author>
            </analytic>
            <monogr>
              <title level="j">Open Hydrological Data</title>
              <imprint><date type="published" when="2015"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b4">
            <analytic>
              <title level="a" type="main">Forecasting river flow with delay-aware graph networks</title>
              <author><persName><forename type="first">Nadia</forename><surname>Orlovec</surname></persName></author>
              <author><persName><forename type="first">Kwame</forename><surname>Adjetey</surname></persName></author>
            </analytic>
            <monogr>
              <title level="m">Proceedings of the Symposium on Learning from Graphs</title>
              <imprint><date type="published" when="2018"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b5">
            <analytic>
              <title level="a" type="main">Fifty years of river forecasting: a survey</title>
              <author><persName><forename type="first">Gordon</forename><surname>Pellworth</surname></persName></author>
            </analytic>
            <monogr>
              <title level="j">Reviews in Catchment Science</title>
              <imprint><date type="published" when="2012"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b6">
            <analytic>
              <title level="a" type="main">Boosted trees for short-range flood warning</title>
              <author><persName><forename type="first">Sana</forename><surname>Qureshani</surname></persName></author>
              <author><persName><forename type="first">Emil</forename><surname>Draxholm</surname></persName></author>
              <author><persName><forename type="first">Noor</forename><surname>Haddani</surname></persName></author>
            </analytic>
            <monogr>
              <title level="j">Journal of Catchment Statistics</title>
              <imprint><date type="published" when="2015"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b7">
            <analytic>
              <title level="a" type="main">Ensembles of networks as a measure of doubt</title>
              <author><persName><forename type="first">Theo</forename><surname>Vantongen</surname></persName></author>
              <author><persName><forename type="first">Aiko</forename><surname>Morishige</surname></persName></author>
              <author><persName><forename type="first">Sam</forename><surname>Ekwueme</surname></persName></author>
            </analytic>
            <monogr>
              <title level="m">Proceedings of the Conference on Sequence Learning</title>
              <imprint><date type="published" when="2017"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b8">
            <analytic>
              <title level="a" type="main">Kriging on branching networks</title>
              <author><persName><forename type="first">Ilse</forename><surname>Varnhagen</surname></persName></author>
              <author><persName><forename type="first">Tomas</forename><surname>Okonjo</surname></persName></author>
            </analytic>
            <monogr>
              <title level="j">Journal of Catchment Statistics</title>
              <imprint><date type="published" when="2004"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b9">
            <analytic>
              <title level="a" type="main">A skill score for discharge forecasts</title>
              <author><persName><forename type="first">Arthur</forename><surname>Wexcombe</surname></persName></author>
              <author><persName><forename type="first">Bea</forename><surname>Solvang</surname></persName></author>
            </analytic>
            <monogr>
              <title level="j">Reviews in Catchment Science</title>
              <imprint><date type="published" when="1987"/></imprint>
            </monogr>
          </biblStruct>
        </listBibl>
      </div>
    </back>
  </text>
</TEI>
