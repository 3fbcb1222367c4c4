<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="sprites" tilewidth="119" tileheight="81" tilecount="10" columns="0" objectalignment="center">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="bomber" x="0" y="0" width="57" height="49">
  <properties>
   <property name="layer" value="waves"/>
   <property name="repeat" value="Wave"/>
  </properties>
  <image source="../../assets/shooter/bomber.png" width="228" height="147"/>
 </tile>
 <tile id="1" type="chaser" x="0" y="0" width="33" height="33">
  <properties>
   <property name="layer" value="waves"/>
   <property name="repeat" value="Wave"/>
  </properties>
  <image source="../../assets/shooter/chaser.png" width="132" height="594"/>
 </tile>
 <tile id="2" type="gunboat" x="0" y="0" width="33" height="39">
  <properties>
   <property name="layer" value="guns"/>
   <property name="repeat" value="Wave"/>
  </properties>
  <image source="../../assets/shooter/gunboat.png" width="132" height="702"/>
 </tile>
 <tile id="3" type="gunner" x="0" y="0" width="33" height="33">
  <properties>
   <property name="layer" value="waves"/>
   <property name="repeat" value="Wave"/>
  </properties>
  <image source="../../assets/shooter/gunner.png" width="132" height="99"/>
 </tile>
 <tile id="4" type="scout" x="0" y="0" width="33" height="33">
  <properties>
   <property name="layer" value="waves"/>
   <property name="repeat" value="Wave"/>
  </properties>
  <image source="../../assets/shooter/scout.png" width="132" height="99"/>
 </tile>
 <tile id="5" type="turret" x="0" y="0" width="33" height="33">
  <properties>
   <property name="layer" value="guns"/>
   <property name="repeat" value="Wave"/>
  </properties>
  <image source="../../assets/shooter/turret.png" width="132" height="594"/>
 </tile>
 <tile id="6" type="weaver" x="0" y="0" width="33" height="33">
  <properties>
   <property name="layer" value="waves"/>
   <property name="repeat" value="Wave"/>
  </properties>
  <image source="../../assets/shooter/weaver.png" width="132" height="99"/>
 </tile>
 <tile id="7" type="albatross" x="0" y="0" width="95" height="69">
  <properties>
   <property name="layer" value="waves"/>
  </properties>
  <image source="../../assets/shooter/albatross.png" width="380" height="207"/>
 </tile>
 <tile id="8" type="condor" x="0" y="0" width="101" height="73">
  <properties>
   <property name="layer" value="waves"/>
  </properties>
  <image source="../../assets/shooter/condor.png" width="404" height="219"/>
 </tile>
 <tile id="9" type="leviathan" x="0" y="0" width="119" height="81">
  <properties>
   <property name="layer" value="waves"/>
  </properties>
  <image source="../../assets/shooter/leviathan.png" width="476" height="243"/>
 </tile>
</tileset>
