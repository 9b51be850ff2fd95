<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.lightsout.game</id>
  <name>Lights Out</name>
  <summary>Switch off every light</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Pressing a tile flips it and its neighbours. Leave the board dark in as few presses as you can. Every board has a par, the fewest presses that clear it, and your scores are kept on your own machine.</p>
    <ul>
      <li>Three difficulties, 208 levels and a daily board</li>
      <li>Hints, a coach, and nine lessons that go from one press to par and linear algebra</li>
      <li>A solver for boards from other games</li>
    </ul>
    <p>The whole game can be played by keyboard, mouse, touch or screen reader.</p>
  </description>
  <developer id="org.lightsout">
    <name>The Lights Out contributors</name>
  </developer>
  <url type="homepage">@HOMEPAGE@</url>
  <screenshots>
    <screenshot type="default">
      <caption>A Hard board in the dark theme</caption>
      <image>@HOMEPAGE@/raw/@COMMIT@/docs/images/play.png</image>
    </screenshot>
  </screenshots>
  <launchable type="desktop-id">lights-out.desktop</launchable>
  <provides>
    <binary>lights-out</binary>
    <binary>lights-out-cli</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
