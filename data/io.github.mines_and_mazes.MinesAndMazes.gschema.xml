<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="mines-and-mazes">
  <schema id="io.github.mines_and_mazes.MinesAndMazes" path="/io/github/mines_and_mazes/MinesAndMazes/">
    <key name="game" type="s">
      <choices>
        <choice value="mines"/>
        <choice value="maze"/>
        <choice value="learn"/>
      </choices>
      <default>'mines'</default>
      <summary>The game that is showing</summary>
    </key>
    <key name="window-width" type="i">
      <range min="1" max="32767"/>
      <default>1000</default>
      <summary>Width of the window, less what was added for the panel</summary>
    </key>
    <key name="window-height" type="i">
      <range min="1" max="32767"/>
      <default>660</default>
      <summary>Height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="mines-show-panel" type="b">
      <default>false</default>
      <summary>Whether the panel of Mines is open</summary>
    </key>
    <key name="maze-show-panel" type="b">
      <default>false</default>
      <summary>Whether the panel of the maze is open</summary>
    </key>
    <key name="speak-coordinates" type="b">
      <default>true</default>
      <summary>Whether a screen reader says the column and row at each step</summary>
    </key>
    <key name="learn-show-panel" type="b">
      <default>false</default>
      <summary>Whether the panel of Learn is open</summary>
    </key>
    <key name="offer-first-lesson" type="b">
      <default>true</default>
      <summary>Whether a new board offers the first lesson</summary>
    </key>
    <key name="drills-without-flags" type="b">
      <default>false</default>
      <summary>Whether drills show no flags and ask for none</summary>
    </key>
    <key name="color-scheme" type="s">
      <choices>
        <choice value="system"/>
        <choice value="light"/>
        <choice value="dark"/>
      </choices>
      <default>'system'</default>
      <summary>Light or dark style</summary>
    </key>
    <key name="sound" type="b">
      <default>false</default>
      <summary>Whether moves and results play sounds</summary>
    </key>

    <key name="tile-style" type="s">
      <choices>
        <choice value="lagoon"/>
        <choice value="modern"/>
        <choice value="classic"/>
        <choice value="pictures"/>
      </choices>
      <default>'lagoon'</default>
      <summary>The theme of the Minesweeper board</summary>
    </key>
    <key name="cell-size" type="i">
      <range min="0" max="96"/>
      <default>0</default>
      <summary>The width of a Mines cell in pixels, or 0 to fit the board to the window</summary>
    </key>
    <key name="mines-show-metrics" type="b">
      <default>false</default>
      <summary>Show 3BV and related figures</summary>
      <description>Whether the bar shows 3BV, speed, clicks and efficiency after a game.</description>
    </key>
    <key name="mines-show-trace" type="b">
      <default>true</default>
      <summary>Whether a replay shows the way that the pointer took</summary>
    </key>
    <key name="mines-ranked" type="b">
      <default>false</default>
      <summary>Whether the rules of the ranking sites apply</summary>
    </key>
    <key name="mines-dim-numbers" type="b">
      <default>false</default>
      <summary>Whether a number with nothing left to flag or open is dimmed</summary>
    </key>
    <key name="mines-auto-flags" type="b">
      <default>false</default>
      <summary>Whether the mines that one number proves are flagged automatically</summary>
    </key>
    <key name="mines-flag-button" type="b">
      <default>false</default>
      <summary>Whether a button switches clicks between digging and flagging</summary>
    </key>
    <key name="question-marks" type="b">
      <default>true</default>
      <summary>Whether a right click turns a flag into a question mark</summary>
    </key>
    <key name="left-click-chords" type="b">
      <default>true</default>
      <summary>Whether a left click on a number reveals its neighbours</summary>
    </key>
    <key name="mines-level" type="s">
      <choices>
        <choice value="first-steps"/>
        <choice value="beginner"/>
        <choice value="intermediate"/>
        <choice value="expert"/>
        <choice value="custom"/>
      </choices>
      <default>'beginner'</default>
      <summary>Level of a new board</summary>
    </key>
    <key name="mines-width" type="i">
      <range min="2" max="1000"/>
      <default>24</default>
      <summary>Width of a custom board</summary>
    </key>
    <key name="mines-height" type="i">
      <range min="2" max="1000"/>
      <default>20</default>
      <summary>Height of a custom board</summary>
    </key>
    <key name="mines-count" type="i">
      <range min="0" max="999999"/>
      <default>80</default>
      <summary>Mines on a custom board</summary>
    </key>
    <key name="mines-rule" type="s">
      <choices>
        <choice value="safe"/>
        <choice value="opening"/>
        <choice value="no-guess"/>
        <choice value="forgiven"/>
        <choice value="strict"/>
        <choice value="coach"/>
      </choices>
      <default>'opening'</default>
      <summary>What the first click is promised, and what becomes of a guess</summary>
    </key>
    <key name="mines-rule-with-guessing" type="s">
      <choices>
        <choice value="safe"/>
        <choice value="opening"/>
      </choices>
      <default>'opening'</default>
      <summary>The rule that comes back when Classic is chosen</summary>
    </key>
    <key name="mines-autoplay-speed" type="s">
      <choices>
        <choice value="slow"/>
        <choice value="normal"/>
        <choice value="fast"/>
      </choices>
      <default>'normal'</default>
      <summary>How fast Play for Me moves</summary>
    </key>
    <key name="mines-grade" type="s">
      <choices>
        <choice value="any"/>
        <choice value="easy"/>
        <choice value="medium"/>
        <choice value="hard"/>
      </choices>
      <default>'any'</default>
      <summary>Hardest deduction that a no-guess board needs</summary>
    </key>

    <key name="maze-size" type="s">
      <choices>
        <choice value="tiny"/>
        <choice value="small"/>
        <choice value="medium"/>
        <choice value="large"/>
        <choice value="custom"/>
      </choices>
      <default>'small'</default>
      <summary>Size of a new maze</summary>
    </key>
    <key name="maze-width" type="i">
      <range min="1" max="5000"/>
      <default>30</default>
      <summary>Width of a custom maze, in rooms</summary>
    </key>
    <key name="maze-height" type="i">
      <range min="1" max="5000"/>
      <default>20</default>
      <summary>Height of a custom maze, in rooms</summary>
    </key>
    <key name="maze-algorithm" type="s">
      <default>'backtracker'</default>
      <summary>Generator of a custom maze</summary>
    </key>
    <key name="maze-loops" type="i">
      <range min="0" max="100"/>
      <default>0</default>
      <summary>Percentage of a custom maze’s dead ends that are opened into loops</summary>
    </key>
    <key name="maze-begun-days" type="as">
      <default>[]</default>
      <summary>The days whose daily maze has been begun</summary>
    </key>
    <key name="maze-shape" type="s">
      <choices>
        <choice value="square"/>
        <choice value="hex"/>
        <choice value="triangle"/>
        <choice value="circle"/>
        <choice value="weave"/>
        <choice value="outline"/>
      </choices>
      <default>'square'</default>
      <summary>Shape of a maze of a standard size</summary>
    </key>
    <key name="maze-rooms" type="s">
      <choices>
        <choice value="square"/>
        <choice value="hex"/>
        <choice value="triangle"/>
        <choice value="circle"/>
      </choices>
      <default>'square'</default>
      <summary>Shape of a custom maze’s rooms</summary>
    </key>
    <key name="maze-outline" type="s">
      <default>''</default>
      <summary>Outline of a custom maze, such as “heart”; “word” for its word, and empty for none</summary>
    </key>
    <key name="maze-word" type="s">
      <default>''</default>
      <summary>Word whose letters a custom maze fills</summary>
    </key>
    <key name="maze-weave" type="i">
      <range min="0" max="100"/>
      <default>0</default>
      <summary>Percentage of the possible crossings that a custom maze has</summary>
    </key>
    <key name="maze-difficulty" type="i">
      <range min="0" max="3"/>
      <default>0</default>
      <summary>Difficulty of a custom maze: 0 for any, then easy, medium and hard</summary>
    </key>
    <key name="maze-trail" type="b">
      <default>true</default>
      <summary>Whether the ball leaves a trail</summary>
    </key>
    <key name="maze-fog" type="b">
      <default>false</default>
      <summary>Whether only what the ball has seen is shown</summary>
    </key>
    <key name="maze-method" type="s">
      <default>'shortest'</default>
      <summary>Method that Solve uses</summary>
    </key>
    <key name="maze-show-search" type="b">
      <default>false</default>
      <summary>Whether Solve plays the search too</summary>
    </key>
    <key name="maze-order" type="s">
      <default>''</default>
      <summary>Order in which a search tries neighbours, such as “up,right,down,left”; empty for the classroom’s</summary>
    </key>
    <key name="maze-show-values" type="b">
      <default>false</default>
      <summary>Whether the values and the row and column numbers are written on the maze</summary>
    </key>
  </schema>
</schemalist>
