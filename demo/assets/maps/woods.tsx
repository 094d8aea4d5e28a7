<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" tilewidth="16" tileheight="16" name="woods" tilecount="832" columns="32">
 <image source="woods.png" width="512" height="416" />
 <tile id="1">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="7" duration="260" />
   <frame tileid="8" duration="260" />
   <frame tileid="9" duration="260" />
   <frame tileid="10" duration="260" />
  </animation>
 </tile>
 <tile id="13">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="13" duration="260" />
   <frame tileid="14" duration="260" />
   <frame tileid="15" duration="260" />
   <frame tileid="16" duration="260" />
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="18" duration="260" />
   <frame tileid="19" duration="260" />
   <frame tileid="20" duration="260" />
   <frame tileid="21" duration="260" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="31" duration="260" />
   <frame tileid="32" duration="260" />
   <frame tileid="33" duration="260" />
   <frame tileid="34" duration="260" />
  </animation>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="37" duration="260" />
   <frame tileid="38" duration="260" />
   <frame tileid="39" duration="260" />
   <frame tileid="40" duration="260" />
  </animation>
 </tile>
 <tile id="41">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="41" duration="260" />
   <frame tileid="42" duration="260" />
   <frame tileid="43" duration="260" />
   <frame tileid="44" duration="260" />
  </animation>
 </tile>
 <tile id="45">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="59" duration="260" />
   <frame tileid="60" duration="260" />
   <frame tileid="61" duration="260" />
   <frame tileid="62" duration="260" />
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="64" duration="260" />
   <frame tileid="65" duration="260" />
   <frame tileid="66" duration="260" />
   <frame tileid="67" duration="260" />
  </animation>
 </tile>
 <tile id="70">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="260" />
   <frame tileid="87" duration="260" />
   <frame tileid="88" duration="260" />
   <frame tileid="89" duration="260" />
  </animation>
 </tile>
 <tile id="91">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="91" duration="260" />
   <frame tileid="92" duration="260" />
   <frame tileid="93" duration="260" />
   <frame tileid="94" duration="260" />
  </animation>
 </tile>
 <tile id="95">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="95" duration="260" />
   <frame tileid="96" duration="260" />
   <frame tileid="97" duration="260" />
   <frame tileid="98" duration="260" />
  </animation>
 </tile>
 <tile id="99">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="99" duration="260" />
   <frame tileid="100" duration="260" />
   <frame tileid="101" duration="260" />
   <frame tileid="102" duration="260" />
  </animation>
 </tile>
 <tile id="105">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="120" duration="260" />
   <frame tileid="121" duration="260" />
   <frame tileid="122" duration="260" />
   <frame tileid="123" duration="260" />
  </animation>
 </tile>
 <tile id="125">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="125" duration="260" />
   <frame tileid="126" duration="260" />
   <frame tileid="127" duration="260" />
   <frame tileid="128" duration="260" />
  </animation>
 </tile>
 <tile id="129">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="129" duration="260" />
   <frame tileid="130" duration="260" />
   <frame tileid="131" duration="260" />
   <frame tileid="132" duration="260" />
  </animation>
 </tile>
 <tile id="134">
  <animation>
   <frame tileid="134" duration="260" />
   <frame tileid="135" duration="260" />
   <frame tileid="136" duration="260" />
   <frame tileid="137" duration="260" />
  </animation>
 </tile>
 <tile id="139">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="154" duration="260" />
   <frame tileid="155" duration="260" />
   <frame tileid="156" duration="260" />
   <frame tileid="157" duration="260" />
  </animation>
 </tile>
 <tile id="159">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="159" duration="260" />
   <frame tileid="160" duration="260" />
   <frame tileid="161" duration="260" />
   <frame tileid="162" duration="260" />
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="180" duration="260" />
   <frame tileid="181" duration="260" />
   <frame tileid="182" duration="260" />
   <frame tileid="183" duration="260" />
  </animation>
 </tile>
 <tile id="184">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="184" duration="260" />
   <frame tileid="185" duration="260" />
   <frame tileid="186" duration="260" />
   <frame tileid="187" duration="260" />
  </animation>
 </tile>
 <tile id="188">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="188" duration="260" />
   <frame tileid="189" duration="260" />
   <frame tileid="190" duration="260" />
   <frame tileid="191" duration="260" />
  </animation>
 </tile>
 <tile id="195">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="202" duration="260" />
   <frame tileid="203" duration="260" />
   <frame tileid="204" duration="260" />
   <frame tileid="205" duration="260" />
  </animation>
 </tile>
 <tile id="223">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="223" duration="260" />
   <frame tileid="224" duration="260" />
   <frame tileid="225" duration="260" />
   <frame tileid="226" duration="260" />
  </animation>
 </tile>
 <tile id="227">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="227" duration="260" />
   <frame tileid="228" duration="260" />
   <frame tileid="229" duration="260" />
   <frame tileid="230" duration="260" />
  </animation>
 </tile>
 <tile id="240">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="258" duration="260" />
   <frame tileid="259" duration="260" />
   <frame tileid="260" duration="260" />
   <frame tileid="261" duration="260" />
  </animation>
 </tile>
 <tile id="262">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="262" duration="260" />
   <frame tileid="263" duration="260" />
   <frame tileid="264" duration="260" />
   <frame tileid="265" duration="260" />
  </animation>
 </tile>
 <tile id="266">
  <animation>
   <frame tileid="266" duration="260" />
   <frame tileid="267" duration="260" />
   <frame tileid="268" duration="260" />
   <frame tileid="269" duration="260" />
  </animation>
 </tile>
 <tile id="276">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="289">
  <animation>
   <frame tileid="289" duration="260" />
   <frame tileid="290" duration="260" />
   <frame tileid="291" duration="260" />
   <frame tileid="292" duration="260" />
  </animation>
 </tile>
 <tile id="293">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="293" duration="260" />
   <frame tileid="294" duration="260" />
   <frame tileid="295" duration="260" />
   <frame tileid="296" duration="260" />
  </animation>
 </tile>
 <tile id="297">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="297" duration="260" />
   <frame tileid="298" duration="260" />
   <frame tileid="299" duration="260" />
   <frame tileid="300" duration="260" />
  </animation>
 </tile>
 <tile id="301">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="301" duration="260" />
   <frame tileid="302" duration="260" />
   <frame tileid="303" duration="260" />
   <frame tileid="304" duration="260" />
  </animation>
 </tile>
 <tile id="308">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="332" duration="260" />
   <frame tileid="333" duration="260" />
   <frame tileid="334" duration="260" />
   <frame tileid="335" duration="260" />
  </animation>
 </tile>
 <tile id="336">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="336" duration="260" />
   <frame tileid="337" duration="260" />
   <frame tileid="338" duration="260" />
   <frame tileid="339" duration="260" />
  </animation>
 </tile>
 <tile id="359">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="367" duration="260" />
   <frame tileid="368" duration="260" />
   <frame tileid="369" duration="260" />
   <frame tileid="370" duration="260" />
  </animation>
 </tile>
 <tile id="382">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="392" duration="260" />
   <frame tileid="393" duration="260" />
   <frame tileid="394" duration="260" />
   <frame tileid="395" duration="260" />
  </animation>
 </tile>
 <tile id="396">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="441">
  <animation>
   <frame tileid="441" duration="260" />
   <frame tileid="442" duration="260" />
   <frame tileid="443" duration="260" />
   <frame tileid="444" duration="260" />
  </animation>
 </tile>
 <tile id="446">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="446" duration="260" />
   <frame tileid="447" duration="260" />
   <frame tileid="448" duration="260" />
   <frame tileid="449" duration="260" />
  </animation>
 </tile>
 <tile id="455">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="463" duration="260" />
   <frame tileid="464" duration="260" />
   <frame tileid="465" duration="260" />
   <frame tileid="466" duration="260" />
  </animation>
 </tile>
 <tile id="467">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="467" duration="260" />
   <frame tileid="468" duration="260" />
   <frame tileid="469" duration="260" />
   <frame tileid="470" duration="260" />
  </animation>
 </tile>
 <tile id="472">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="478" duration="260" />
   <frame tileid="479" duration="260" />
   <frame tileid="480" duration="260" />
   <frame tileid="481" duration="260" />
  </animation>
 </tile>
 <tile id="482">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="500" duration="260" />
   <frame tileid="501" duration="260" />
   <frame tileid="502" duration="260" />
   <frame tileid="503" duration="260" />
  </animation>
 </tile>
 <tile id="510">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="513">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="521">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="524">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="526">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="526" duration="260" />
   <frame tileid="527" duration="260" />
   <frame tileid="528" duration="260" />
   <frame tileid="529" duration="260" />
  </animation>
 </tile>
 <tile id="530">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="531">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="532">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="533">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="534">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="535">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="537">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="538">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="539">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="540">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="541">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="542">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="543">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="544">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="545">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="546">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="548">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="549">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="550">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="551">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="552">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="553">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="554">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="555">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="561">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="562">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="563">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="564">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="566">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="567">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="568">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="569">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="570">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="571">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="572">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="573">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="576">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="581">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="582">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="583">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="585">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="587">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="592">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="593">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="594">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="601">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="608">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="679">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="684">
  <animation>
   <frame tileid="684" duration="260" />
   <frame tileid="685" duration="260" />
   <frame tileid="686" duration="260" />
   <frame tileid="687" duration="260" />
  </animation>
 </tile>
 <tile id="688">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="688" duration="260" />
   <frame tileid="689" duration="260" />
   <frame tileid="690" duration="260" />
   <frame tileid="691" duration="260" />
  </animation>
 </tile>
 <tile id="692">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="692" duration="260" />
   <frame tileid="693" duration="260" />
   <frame tileid="694" duration="260" />
   <frame tileid="695" duration="260" />
  </animation>
 </tile>
 <tile id="696">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="696" duration="260" />
   <frame tileid="697" duration="260" />
   <frame tileid="698" duration="260" />
   <frame tileid="699" duration="260" />
  </animation>
 </tile>
 <tile id="700">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="700" duration="260" />
   <frame tileid="701" duration="260" />
   <frame tileid="702" duration="260" />
   <frame tileid="703" duration="260" />
  </animation>
 </tile>
 <tile id="704">
  <animation>
   <frame tileid="704" duration="260" />
   <frame tileid="705" duration="260" />
   <frame tileid="706" duration="260" />
   <frame tileid="707" duration="260" />
  </animation>
 </tile>
 <tile id="717">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="723" duration="260" />
   <frame tileid="724" duration="260" />
   <frame tileid="725" duration="260" />
   <frame tileid="726" duration="260" />
  </animation>
 </tile>
 <tile id="727">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="727" duration="260" />
   <frame tileid="728" duration="260" />
   <frame tileid="729" duration="260" />
   <frame tileid="730" duration="260" />
  </animation>
 </tile>
 <tile id="731">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="731" duration="260" />
   <frame tileid="732" duration="260" />
   <frame tileid="733" duration="260" />
   <frame tileid="734" duration="260" />
  </animation>
 </tile>
 <tile id="735">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="735" duration="260" />
   <frame tileid="736" duration="260" />
   <frame tileid="737" duration="260" />
   <frame tileid="738" duration="260" />
  </animation>
 </tile>
 <tile id="739">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="739" duration="260" />
   <frame tileid="740" duration="260" />
   <frame tileid="741" duration="260" />
   <frame tileid="742" duration="260" />
  </animation>
 </tile>
 <tile id="746">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="749">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="754">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="754" duration="260" />
   <frame tileid="755" duration="260" />
   <frame tileid="756" duration="260" />
   <frame tileid="757" duration="260" />
  </animation>
 </tile>
 <tile id="758">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="758" duration="260" />
   <frame tileid="759" duration="260" />
   <frame tileid="760" duration="260" />
   <frame tileid="761" duration="260" />
  </animation>
 </tile>
 <tile id="762">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="762" duration="260" />
   <frame tileid="763" duration="260" />
   <frame tileid="764" duration="260" />
   <frame tileid="765" duration="260" />
  </animation>
 </tile>
 <tile id="768">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="769">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="770">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="771">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="772">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="773">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="780">
  <animation>
   <frame tileid="780" duration="260" />
   <frame tileid="781" duration="260" />
   <frame tileid="782" duration="260" />
   <frame tileid="783" duration="260" />
  </animation>
 </tile>
 <tile id="784">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="784" duration="260" />
   <frame tileid="785" duration="260" />
   <frame tileid="786" duration="260" />
   <frame tileid="787" duration="260" />
  </animation>
 </tile>
 <tile id="788">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="788" duration="260" />
   <frame tileid="789" duration="260" />
   <frame tileid="790" duration="260" />
   <frame tileid="791" duration="260" />
  </animation>
 </tile>
 <tile id="792">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="792" duration="260" />
   <frame tileid="793" duration="260" />
   <frame tileid="794" duration="260" />
   <frame tileid="795" duration="260" />
  </animation>
 </tile>
 <tile id="796">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="796" duration="260" />
   <frame tileid="797" duration="260" />
   <frame tileid="798" duration="260" />
   <frame tileid="799" duration="260" />
  </animation>
 </tile>
 <tile id="800">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="800" duration="260" />
   <frame tileid="801" duration="260" />
   <frame tileid="802" duration="260" />
   <frame tileid="803" duration="260" />
  </animation>
 </tile>
 <tile id="804">
  <animation>
   <frame tileid="804" duration="260" />
   <frame tileid="805" duration="260" />
   <frame tileid="806" duration="260" />
   <frame tileid="807" duration="260" />
  </animation>
 </tile>
 <tile id="811">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="812">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="813">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="814">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="815">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="816">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="819">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="820">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
</tileset>
