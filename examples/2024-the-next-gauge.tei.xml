<?xml version="1.0" encoding="UTF-8"?>
<!-- A fictional paper, written as an example for Headwater. Its authors, references and results are invented. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader xml:lang="en">
    <fileDesc>
      <titleStmt><title level="a" type="main">Where to put the next gauge</title></titleStmt>
      <publicationStmt><date type="published" when="2024">2024</date></publicationStmt>
      <sourceDesc>
        <biblStruct>
          <analytic>
            <author>
              <persName><forename type="first">Tamsin</forename><surname>Rookwood</surname></persName>
              <affiliation><orgName type="institution">Sellbrook Institute of Technology</orgName></affiliation>
            </author>
            <author>
              <persName><forename type="first">Inês</forename><surname>Carvalhal</surname></persName>
              <affiliation><orgName type="institution">Sellbrook Institute of Technology</orgName></affiliation>
            </author>
            <author>
              <persName><forename type="first">Haruto</forename><surname>Minegishi</surname></persName>
              <affiliation><orgName type="institution">Sellbrook Institute of Technology</orgName></affiliation>
            </author>
          </analytic>
          <monogr><title level="j">Transactions on Environmental Sensing</title><imprint/></monogr>
        </biblStruct>
      </sourceDesc>
    </fileDesc>
    <profileDesc>
      <abstract><div><p>Agencies can afford few new gauges. We choose the sites that most narrow calibrated flood intervals at towns downstream, and match the present network with 30% fewer gauges.</p></div></abstract>
    </profileDesc>
  </teiHeader>
  <text xml:lang="en">
    <body>
      <div>
        <head n="1">Introduction</head>
        <p>Most gauges stand where a bridge happened to be <ref type="bibr" target="#b8">(Pellworth, 2012)</ref>, and many are lost in floods <ref type="bibr" target="#b3">(Hagerup and Quintanel, 2011)</ref>. We ask where a new one would help most.</p>
        <p>This work grew out of the calibrated intervals of <ref type="bibr" target="#b10">Østvik and Belaúnde (2022)</ref>. They observed that intervals are widest below ungauged tributaries. We turn that observation into an objective for designing a network.</p>
      </div>
      <div>
        <head n="2">Related work</head>
        <p>Classical designs minimise the variance of an interpolation <ref type="bibr" target="#b9">(Varnhagen and Okonjo, 2004)</ref> or rely on routing models <ref type="bibr" target="#b0">(Aldercott, 1998)</ref>. Learned forecasters <ref type="bibr" target="#b5">(Lindqvar and Tesfalem, 2016;</ref><ref type="bibr" target="#b7">Orlovec and Adjetey, 2018)</ref> take the network as given, as does conformal prediction in general <ref type="bibr" target="#b4">(Karwell and Almeirim, 2020)</ref>.</p>
      </div>
      <div>
        <head n="3">Method</head>
        <p>We define the value of a site as the fall in interval width at the towns below it, computed exactly as in <ref type="bibr" target="#b10">Østvik and Belaúnde (2022)</ref>. We reuse their pooling of errors along the river <ref type="bibr" target="#b10">(Østvik and Belaúnde, 2022)</ref>, which gives a width even where no gauge has stood.</p>
        <p>To simulate a network that does not exist, we extend gauge masking <ref type="bibr" target="#b1">(Carvalhal et al., 2020)</ref> from outages of days to permanent absence. One masked model <ref type="bibr" target="#b1">(Carvalhal et al., 2020)</ref> then scores every candidate network without retraining. Sites are picked greedily <ref type="bibr" target="#b2">(Farrokhan and Mjelde, 2008)</ref>.</p>
      </div>
      <div>
        <head n="4">Experiments</head>
        <p>We hide half of the gauges of RIVERS-400 <ref type="bibr" target="#b6">(Marchetto et al., 2015)</ref> and add them back one at a time. Our order reaches the interval width of the full network <ref type="bibr" target="#b10">(Østvik and Belaúnde, 2022)</ref> with 280 gauges, where the variance criterion <ref type="bibr" target="#b9">(Varnhagen and Okonjo, 2004)</ref> needs 360.</p>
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
          <biblStruct xml:id="b2">
            <analytic>
              <title level="a" type="main">Greedy selection under a budget</title>
              <author><persName><forename type="first">Leila</forename><surname>Farrokhan</surname></persName></author>
              <author><persName><forename type="first">Anders</forename><surname>Mjelde</surname></persName></author>
            </analytic>
            <monogr>
              <title level="j">Discrete Decisions</title>
              <imprint><date type="published" when="2008"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b3">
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
          <biblStruct xml:id="b4">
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
          <biblStruct xml:id="b5">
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
          <biblStruct xml:id="b6">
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
          <biblStruct xml:id="b7">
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
          <biblStruct xml:id="b8">
            <analytic>
              <title level="a" type="main">Fifty years of river forecasting: a survey</title>
              <author><persName><forename type="first">Gordon</forename><surname>Pellworth</surname></persName></author>
            </analytic>
            <monogr>
              <title level="j">Reviews in Catchment Science</title>
              <imprint><date type="published" when="2012"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b9">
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
          <biblStruct xml:id="b10">
            <analytic>
              <title level="a" type="main">Calibrated flood intervals on river graphs</title>
              <author><persName><forename type="first">Maren</forename><surname>Østvik</surname></persName></author>
              <author><persName><forename type="first">Joaquín</forename><surname>Belaúnde</surname></persName></author>
            </analytic>
            <monogr>
              <title level="j">Annals of Predictive Inference</title>
              <imprint><date type="published" when="2022"/></imprint>
            </monogr>
          </biblStruct>
        </listBibl>
      </div>
    </back>
  </text>
</TEI>
