<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/runner">
    <file>boot.py</file>
    <file>mm_exercise.py</file>
    <file>mm_finder.py</file>
    <file>mm_loader.py</file>
    <file>mm_maze.py</file>
    <file>mm_minesweeper.py</file>
    <file>mm_minesweeper_ai.py</file>
    <file>mm_server.py</file>
    <file>mm_stubs.py</file>
    <file>mm_tracer.py</file>
    <file>mm_values.py</file>
  </gresource>
</gresources>
