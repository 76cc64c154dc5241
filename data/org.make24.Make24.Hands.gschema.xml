<?xml version="1.0" encoding="UTF-8"?>
<!-- Users' data. A key keeps its name, type and meaning for good: add keys, never change one. -->
<schemalist>
  <enum id="org.make24.Make24.Hands.Source">
    <value nick="level" value="0"/>
    <value nick="technique" value="1"/>
    <value nick="list" value="2"/>
    <value nick="printed-sheet" value="3"/>
  </enum>
  <enum id="org.make24.Make24.Hands.Level">
    <value nick="easy" value="0"/>
    <value nick="medium" value="1"/>
    <value nick="hard" value="2"/>
    <value nick="any" value="3"/>
  </enum>
  <enum id="org.make24.Make24.Hands.Operators">
    <value nick="all" value="0"/>
    <value nick="no-division" value="1"/>
    <value nick="add-subtract" value="2"/>
  </enum>
  <!-- Worksheets and the Class page each have one. -->
  <schema id="org.make24.Make24.Hands">
    <key name="source" enum="org.make24.Make24.Hands.Source">
      <default>'level'</default>
      <summary>Where release 2.0 took its hands from, which is only read</summary>
    </key>
    <key name="stage" type="s">
      <default>''</default>
      <summary>The stage of the hands, named as on the command line, or "custom"</summary>
      <description>Until one is chosen, it is classic, or custom if the other keys have been changed.</description>
    </key>
    <key name="level" enum="org.make24.Make24.Hands.Level">
      <default>'any'</default>
      <summary>The level of the hands</summary>
    </key>
    <key name="technique" type="s">
      <default>''</default>
      <summary>The technique of the hands, named as on the command line, or nothing</summary>
    </key>
    <key name="sheet-number" type="u">
      <default>1</default>
      <summary>The number of the printed sheet</summary>
    </key>
    <key name="count" type="i">
      <range min="0" max="500"/>
      <default>0</default>
      <summary>How many hands to deal, or 0 for the usual number</summary>
    </key>
    <key name="highest-card" type="i">
      <range min="1" max="999"/>
      <default>13</default>
      <summary>The highest card to deal</summary>
    </key>
    <key name="hand" type="ai">
      <default>[1, 2, 3, 4]</default>
      <summary>Any hand with as many cards as are to be dealt</summary>
    </key>
    <key name="target" type="i">
      <range min="-999999" max="999999"/>
      <default>24</default>
      <summary>The number to make</summary>
    </key>
    <key name="operators" enum="org.make24.Make24.Hands.Operators">
      <default>'all'</default>
      <summary>The operators allowed</summary>
    </key>
    <key name="whole-numbers" type="b">
      <default>false</default>
      <summary>Whether every step must be a whole number</summary>
    </key>
    <key name="any-cards" type="b">
      <default>false</default>
      <summary>Whether cards may be left out</summary>
    </key>
    <key name="powers" type="b">
      <default>false</default>
      <summary>Whether powers are allowed</summary>
    </key>
    <key name="negatives" type="b">
      <default>false</default>
      <summary>Whether negative cards are dealt</summary>
    </key>
  </schema>
</schemalist>
