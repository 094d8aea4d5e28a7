<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.10" tilewidth="20" tileheight="22" name="hexes" tilecount="14" columns="14">
 <image source="hexes.png" width="280" height="22" />
 <tile id="0">
  <properties>
   <property name="terrain" value="thicket" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="plain" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="floor" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="road" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="fort" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="throne" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="terrain" value="wall" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="terrain" value="peak" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="terrain" value="forest" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="terrain" value="river" />
  </properties>
 </tile>
</tileset>
