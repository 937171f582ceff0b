<?xml version="1.0" encoding="UTF-8"?>
<!-- A fictional paper, written as an example for Headwater. Its authors, references and results are invented. -->
<TEI xmlns="http://www.tei-c.org/ns/1.0">
  <teiHeader xml:lang="en">
    <fileDesc>
      <titleStmt><title level="a" type="main">Masked gauges: flow forecasts that survive sensor outages</title></titleStmt>
      <publicationStmt><date type="published" when="2020">2020</date></publicationStmt>
      <sourceDesc>
        <biblStruct>
          <analytic>
            <author>
              <persName><forename type="first">Inês</forename><surname>Carvalhal</surname></persName>
              <affiliation><orgName type="institution">Sellbrook Institute of Technology</orgName></affiliation>
            </author>
            <author>
              <persName><forename type="first">Kwame</forename><surname>Adjetey</surname></persName>
              <affiliation><orgName type="institution">University of Aldermere</orgName></affiliation>
            </author>
            <author>
              <persName><forename type="first">Ravi</forename><surname>Sundaresh</surname></persName>
              <affiliation><orgName type="institution">Sellbrook Institute of Technology</orgName></affiliation>
            </author>
          </analytic>
          <monogr><title level="j">Transactions on Environmental Sensing</title><imprint/></monogr>
        </biblStruct>
      </sourceDesc>
    </fileDesc>
    <profileDesc>
      <abstract><div><p>Gauges fail when they are needed most. We train a river graph network to reconstruct gauges that are hidden on purpose, and it keeps its skill with a third of its sensors silent.</p></div></abstract>
    </profileDesc>
  </teiHeader>
  <text xml:lang="en">
    <body>
      <div>
        <head n="1">Introduction</head>
        <p>One gauge in five stops reporting during a major flood <ref type="bibr" target="#b2">(Hagerup and Quintanel, 2011)</ref>. The delay-aware graph network <ref type="bibr" target="#b6">(Orlovec and Adjetey, 2018)</ref> gives the best forecasts we know of, but it assumes complete records, and one silent gauge corrupts every forecast downstream.</p>
        <p>We make that model robust to outages. The key idea comes from masked pretraining <ref type="bibr" target="#b9">(Seokmin et al., 2019)</ref>: a network that has learned to fill artificial gaps also copes with real ones.</p>
      </div>
      <div>
        <head n="2">Related work</head>
        <p>River forecasting has a long history <ref type="bibr" target="#b0">(Aldercott, 1998;</ref><ref type="bibr" target="#b7">Pellworth, 2012;</ref><ref type="bibr" target="#b8">Qureshani et al., 2015)</ref>. Gaps are usually filled in a separate step <ref type="bibr" target="#b3">(Lanford and Strelnik, 2017;</ref><ref type="bibr" target="#b10">Varnhagen and Okonjo, 2004)</ref>, which ignores the direction of flow. Graph networks for acyclic graphs <ref type="bibr" target="#b4">(Lindqvar and Tesfalem, 2016)</ref> have no notion of a missing node.</p>
      </div>
      <div>
        <head n="3">Method</head>
        <p>Our forecaster is the network of <ref type="bibr" target="#b6">Orlovec and Adjetey (2018)</ref>, with one more input that says whether a gauge is reporting. We keep its learned delays and its downstream order of updates <ref type="bibr" target="#b6">(Orlovec and Adjetey, 2018)</ref>.</p>
        <p>We adapt the objective of <ref type="bibr" target="#b9">Seokmin et al. (2019)</ref>, who hide random spans of a single series. We hide whole gauges instead, for up to three days, and more often at high water. Following <ref type="bibr" target="#b9">Seokmin et al. (2019)</ref>, the loss is taken on hidden values only.</p>
      </div>
      <div>
        <head n="4">Experiments</head>
        <p>We follow the protocol of <ref type="bibr" target="#b6">Orlovec and Adjetey (2018)</ref> on RIVERS-400 <ref type="bibr" target="#b5">(Marchetto et al., 2015)</ref>, with the same optimiser <ref type="bibr" target="#b1">(Ferrowe and Ibarrondo, 2013)</ref>. With a third of the gauges silent, the original network <ref type="bibr" target="#b6">(Orlovec and Adjetey, 2018)</ref> falls from 0.84 to 0.61, and imputation <ref type="bibr" target="#b3">(Lanford and Strelnik, 2017)</ref> restores it to 0.72. Our model scores 0.81.</p>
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
              <title level="a" type="main">Why river gauges fail during floods</title>
              <author><persName><forename type="first">Nils</forename><surname>Hagerup</surname></persName></author>
              <author><persName><forename type="first">Rosa</forename><surname>Quintanel</surname></persName></author>
            </analytic>
            <monogr>
              <title level="j">Open Hydrological Data</title>
              <imprint><date type="published" when="2011"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b3">
            <analytic>
              <title level="a" type="main">Low-rank imputation of sensor records</title>
              <author><persName><forename type="first">Mei</forename><surname>Lanford</surname></persName></author>
              <author><persName><forename type="first">Pavel</forename><surname>Strelnik</surname></persName></author>
            </analytic>
            <monogr>
              <title level="j">Transactions on Environmental Sensing</title>
              <imprint><date type="published" when="2017"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b4">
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
          <biblStruct xml:id="b5">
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
          <biblStruct xml:id="b6">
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
          <biblStruct xml:id="b7">
            <analytic>
              <title level="a" type="main">Fifty years of river forecasting: a survey</title>
              <author><persName><forename type="first">Gordon</forename><surname>Pellworth</surname></persName></author>
            </analytic>
            <monogr>
              <title level="j">Reviews in Catchment Science</title>
              <imprint><date type="published" when="2012"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b8">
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
          <biblStruct xml:id="b9">
            <analytic>
              <title level="a" type="main">Masked reconstruction as pretraining for time series</title>
              <author><persName><forename type="first">Yuna</forename><surname>Seokmin</surname></persName></author>
              <author><persName><forename type="first">Caleb</forename><surname>Thornquist</surname></persName></author>
              <author><persName><forename type="first">Idris</forename><surname>Bellamare</surname></persName></author>
            </analytic>
            <monogr>
              <title level="m">Proceedings of the Conference on Sequence Learning</title>
              <imprint><date type="published" when="2019"/></imprint>
            </monogr>
          </biblStruct>
          <biblStruct xml:id="b10">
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
        </listBibl>
      </div>
    </back>
  </text>
</TEI>
