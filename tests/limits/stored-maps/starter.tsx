<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="starter" tilewidth="16" tileheight="16" tilecount="44" columns="11">
 <image source="starter.png" width="176" height="64"/>
 <tile id="5" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="6" type="tree">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="7" type="bush">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="8" type="rock">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9" type="crate">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="10" type="coin">
  <properties>
   <property name="pickup" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="23" type="water">
  <properties>
   <property name="liquid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="23" duration="250"/>
   <frame tileid="21" duration="250"/>
   <frame tileid="32" duration="250"/>
   <frame tileid="43" duration="250"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="ground" type="corner" tile="-1">
   <wangcolor name="grass" color="#74c056" tile="-1" probability="1"/>
   <wangcolor name="water" color="#4aa5dc" tile="-1" probability="1"/>
   <wangcolor name="dirt" color="#ddb878" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="33" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="34" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="13" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="24" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="36" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="14" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="11" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="22" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="15" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="12" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="25" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="26" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="23" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,3"/>
   <wangtile tileid="38" wangid="0,3,0,1,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,3,0,1,0,1,0,3"/>
   <wangtile tileid="18" wangid="0,1,0,1,0,3,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,1,0,3,0,3"/>
   <wangtile tileid="41" wangid="0,3,0,1,0,3,0,1"/>
   <wangtile tileid="19" wangid="0,3,0,1,0,3,0,3"/>
   <wangtile tileid="16" wangid="0,1,0,3,0,1,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,3,0,1,0,3"/>
   <wangtile tileid="27" wangid="0,3,0,3,0,1,0,1"/>
   <wangtile tileid="20" wangid="0,3,0,3,0,1,0,3"/>
   <wangtile tileid="17" wangid="0,1,0,3,0,3,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,3,0,3,0,3"/>
   <wangtile tileid="31" wangid="0,3,0,3,0,3,0,1"/>
   <wangtile tileid="28" wangid="0,3,0,3,0,3,0,3"/>
  </wangset>
 </wangsets>
</tileset>
