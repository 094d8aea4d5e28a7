<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" tilewidth="16" tileheight="16" name="fields" tilecount="256" columns="32">
 <image source="fields.png" width="512" height="128" />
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
 <tile id="12">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="12" duration="260" />
   <frame tileid="13" duration="260" />
   <frame tileid="14" duration="260" />
   <frame tileid="15" duration="260" />
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="23" duration="260" />
   <frame tileid="24" duration="260" />
   <frame tileid="25" duration="260" />
   <frame tileid="26" duration="260" />
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="27" duration="260" />
   <frame tileid="28" duration="260" />
   <frame tileid="29" duration="260" />
   <frame tileid="30" duration="260" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="39" duration="260" />
   <frame tileid="40" duration="260" />
   <frame tileid="41" duration="260" />
   <frame tileid="42" duration="260" />
  </animation>
 </tile>
 <tile id="45">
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
  <animation>
   <frame tileid="48" duration="260" />
   <frame tileid="49" duration="260" />
   <frame tileid="50" duration="260" />
   <frame tileid="51" duration="260" />
  </animation>
 </tile>
 <tile id="52">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="52" duration="260" />
   <frame tileid="53" duration="260" />
   <frame tileid="54" duration="260" />
   <frame tileid="55" duration="260" />
  </animation>
 </tile>
 <tile id="58">
  <properties>
   <property name="cost" type="int" value="2" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="66" duration="260" />
   <frame tileid="67" duration="260" />
   <frame tileid="68" duration="260" />
   <frame tileid="69" duration="260" />
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="85" duration="260" />
   <frame tileid="86" duration="260" />
   <frame tileid="87" duration="260" />
   <frame tileid="88" duration="260" />
  </animation>
 </tile>
 <tile id="89">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="90" duration="260" />
   <frame tileid="91" duration="260" />
   <frame tileid="92" duration="260" />
   <frame tileid="93" duration="260" />
  </animation>
 </tile>
 <tile id="94">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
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
 <tile id="112">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="113" duration="260" />
   <frame tileid="114" duration="260" />
   <frame tileid="115" duration="260" />
   <frame tileid="116" duration="260" />
  </animation>
 </tile>
 <tile id="117">
  <properties>
   <property name="solid" type="bool" value="false" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="134" duration="260" />
   <frame tileid="135" duration="260" />
   <frame tileid="136" duration="260" />
   <frame tileid="137" duration="260" />
  </animation>
 </tile>
 <tile id="139">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="139" duration="260" />
   <frame tileid="140" duration="260" />
   <frame tileid="141" duration="260" />
   <frame tileid="142" duration="260" />
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="260" />
   <frame tileid="145" duration="260" />
   <frame tileid="146" duration="260" />
   <frame tileid="147" duration="260" />
  </animation>
 </tile>
 <tile id="160">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="160" duration="260" />
   <frame tileid="161" duration="260" />
   <frame tileid="162" duration="260" />
   <frame tileid="163" duration="260" />
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="164" duration="260" />
   <frame tileid="165" duration="260" />
   <frame tileid="166" duration="260" />
   <frame tileid="167" duration="260" />
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="168" duration="260" />
   <frame tileid="169" duration="260" />
   <frame tileid="170" duration="260" />
   <frame tileid="171" duration="260" />
  </animation>
 </tile>
 <tile id="177">
  <animation>
   <frame tileid="177" duration="260" />
   <frame tileid="178" duration="260" />
   <frame tileid="179" duration="260" />
   <frame tileid="180" duration="260" />
  </animation>
 </tile>
 <tile id="181">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="181" duration="260" />
   <frame tileid="182" duration="260" />
   <frame tileid="183" duration="260" />
   <frame tileid="184" duration="260" />
  </animation>
 </tile>
 <tile id="195">
  <animation>
   <frame tileid="195" duration="260" />
   <frame tileid="196" duration="260" />
   <frame tileid="197" duration="260" />
   <frame tileid="198" duration="260" />
  </animation>
 </tile>
 <tile id="199">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="199" duration="260" />
   <frame tileid="200" duration="260" />
   <frame tileid="201" duration="260" />
   <frame tileid="202" duration="260" />
  </animation>
 </tile>
 <tile id="204">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="208" duration="260" />
   <frame tileid="209" duration="260" />
   <frame tileid="210" duration="260" />
   <frame tileid="211" duration="260" />
  </animation>
 </tile>
 <tile id="212">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="212" duration="260" />
   <frame tileid="213" duration="260" />
   <frame tileid="214" duration="260" />
   <frame tileid="215" duration="260" />
  </animation>
 </tile>
 <tile id="216">
  <properties>
   <property name="solid" type="bool" value="true" />
  </properties>
  <animation>
   <frame tileid="216" duration="260" />
   <frame tileid="217" duration="260" />
   <frame tileid="218" duration="260" />
   <frame tileid="219" duration="260" />
  </animation>
 </tile>
 <tile id="221">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="cost" type="int" value="3" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="terrain" type="string" value="peak" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="terrain" type="string" value="forest" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="terrain" type="string" value="plain" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="terrain" type="string" value="river" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="terrain" type="string" value="wall" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="terrain" type="string" value="floor" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="terrain" type="string" value="throne" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="terrain" type="string" value="thicket" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="terrain" type="string" value="fort" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="terrain" type="string" value="road" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="terrain" type="string" value="marsh" />
  </properties>
 </tile>
</tileset>
