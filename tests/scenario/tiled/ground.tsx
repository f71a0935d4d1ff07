<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ground" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="ground.png" width="64" height="16"/>
 <tile id="1" type="water">
  <properties>
   <property name="cost" value="wall"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="cost" type="int" value="300"/>
  </properties>
 </tile>
 <tile id="3" type="sand"/>
</tileset>
