<?xml version="1.0" encoding="UTF-8"?>
<!-- A fictional paper, written as an example for Headwater. Its authors, references and results are invented. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader xml:lang="en">
    <fileDesc>
      <titleStmt><title level="a" type="main">Forecasting river flow with delay-aware graph networks</title></titleStmt>
      <publicationStmt><date type="published" when="2018">2018</date></publicationStmt>
      <sourceDesc>
        <biblStruct>
          <analytic>
            <author>
              <persName><forename type="first">Nadia</forename><surname>Orlovec</surname></persName>
              <affiliation><orgName type="institution">University of Aldermere</orgName></affiliation>
            </author>
            <author>
              <persName><forename type="first">Kwame</forename><surname>Adjetey</surname></persName>
              <affiliation><orgName type="institution">University of Aldermere</orgName></affiliation>
            </author>
          </analytic>
          <monogr><title level="m">Proceedings of the Symposium on Learning from Graphs</title><imprint/></monogr>
        </biblStruct>
      </sourceDesc>
    </fileDesc>
    <profileDesc>
      <abstract><div><p>A flood wave takes hours to travel between gauges, yet graph networks pass messages at once. We give every reach of a river a learned delay, and cut the error of day-ahead forecasts by a fifth.</p></div></abstract>
    </profileDesc>
  </teiHeader>
  <text xml:lang="en">
    <body>
      <div>
        <head n="1">Introduction</head>
        <p>Flood warnings depend on forecasts of discharge a few hours to a few days ahead <ref type="bibr" target="#b5">[6]</ref>. Physical routing models need channel surveys that most basins lack <ref type="bibr" target="#b0">[1]</ref>, and statistical models usually treat each gauge alone <ref type="bibr" target="#b6">[7]</ref>.</p>
        <p>Our work is inspired by the directed message passing of Lindqvar and Tesfalem <ref type="bibr" target="#b2">[3]</ref>, which visits the nodes of an acyclic graph in order, much as water does. We extend their model with one learned travel time for each edge.</p>
      </div>
      <div>
        <head n="2">Related work</head>
        <p>Spatial statistics and tree ensembles have both been applied to river networks <ref type="bibr" target="#b6">[7,</ref><ref type="bibr" target="#b7">8]</ref>. Neither represents travel time. In speech recognition, Nandakor et al. <ref type="bibr" target="#b4">[5]</ref> showed that a delay can be learned by interpolating between neighbouring time steps.</p>
      </div>
      <div>
        <head n="3">Method</head>
        <p>We build directly on the architecture of <ref type="bibr" target="#b2">[3]</ref>. Each gauge is a node, and each reach is an edge that points downstream. Following <ref type="bibr" target="#b2">[3]</ref>, a node is updated only after all of its parents, by a gated sum of their states.</p>
        <p>Unlike the original model <ref type="bibr" target="#b2">[3]</ref>, ours reads each parent's state as it was some hours earlier. We adopt the differentiable delay of <ref type="bibr" target="#b4">[5]</ref> for this, so travel times are trained with the other weights. As in <ref type="bibr" target="#b4">[5]</ref>, delays start small and are kept positive.</p>
      </div>
      <div>
        <head n="4">Experiments</head>
        <p>We use the RIVERS-400 records <ref type="bibr" target="#b3">[4]</ref>, train with damped moments <ref type="bibr" target="#b1">[2]</ref>, and report the usual skill score <ref type="bibr" target="#b8">[9]</ref>. At 24 hours our model scores 0.84, against 0.80 without delays <ref type="bibr" target="#b2">[3]</ref> and 0.76 for boosted trees <ref type="bibr" target="#b6">[7]</ref>. The learned delays are within two hours of surveyed ones on most reaches.</p>
      </div>
    </body>
    <back>
      <div type="references">
        <listBibl>
          <biblStruct xml:id="b0">
            <monogr>
              <title level="m" type="main">Flood Routing: Principles and Practice</title>
              <author><persName><forename type="first">Marit</forename><surname>Aldercott</surname></persName></author>
              <imprint><publisher>Fenwick House</publisher><date type="published" when="1998"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b1">
            <analytic>
              <title level="a" type="main">Stochastic optimisation with damped moments</title>
              <author><persName><forename type="first">Daniel</forename><surname>Ferrowe</surname></persName></author>
              <author><persName><forename type="first">Lucía</forename><surname>Ibarrondo</surname></persName></author>
            </analytic>
            <monogr>
              <title level="m">Proceedings of the Conference on Sequence Learning</title>
              <imprint><date type="published" when="2013"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b2">
            <analytic>
              <title level="a" type="main">Message passing on directed acyclic graphs</title>
              <author><persName><forename type="first">Oskar</forename><surname>Lindqvar</surname></persName></author>
              <author><persName><forename type="first">Amara</forename><surname>Tesfalem</surname></persName></author>
            </analytic>
            <monogr>
              <title level="m">Proceedings of the Symposium on Learning from Graphs</title>
              <imprint><date type="published" when="2016"/></imprint>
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
              <title level="a" type="main">Learning delays in recurrent networks</title>
              <author><persName><forename type="first">Priya</forename><surname>Nandakor</surname></persName></author>
              <author><persName><forename type="first">Felix</forename><surname>Brandvold</surname></persName></author>
              <author><persName><forename type="first">Wen</forename><surname>Tashiro</surname></persName></author>
            </analytic>
            <monogr>
              <title level="m">Proceedings of the Conference on Sequence Learning</title>
              <imprint><date type="published" when="2014"/></imprint>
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
              <title level="a" type="main">Kriging on branching networks</title>
              <author><persName><forename type="first">Ilse</forename><surname>Varnhagen</surname></persName></author>
              <author><persName><forename type="first">Tomas</forename><surname>Okonjo</surname></persName></author>
            </analytic>
            <monogr>
              <title level="j">Journal of Catchment Statistics</title>
              <imprint><date type="published" when="2004"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b8">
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
