<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="16" tileheight="16" tilecount="9" columns="3">
 <image source="tiles.png" width="48" height="48"/>
 <tile id="1">
  <properties>
   <property name="wall" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="height" type="int" value="32"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="height" type="int" value="32"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="material" value="water"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="pit" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
