<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/mm">
    <file preprocess="xml-stripblanks">widgets/mm-status-bar.ui</file>
    <file preprocess="xml-stripblanks">widgets/mm-card.ui</file>
    <file preprocess="xml-stripblanks">widgets/mm-job-bar.ui</file>
    <file preprocess="xml-stripblanks">mm-page.ui</file>
    <file preprocess="xml-stripblanks">widgets/mm-playback-bar.ui</file>
    <file preprocess="xml-stripblanks">mm-preferences.ui</file>
    <file preprocess="xml-stripblanks">mm-window.ui</file>
    <file preprocess="xml-stripblanks">daily/mm-daily-calendar.ui</file>
    <file preprocess="xml-stripblanks">help/mm-help-window.ui</file>
    <file preprocess="xml-stripblanks">learn/mm-learn-page.ui</file>
    <file preprocess="xml-stripblanks">learn/mm-learn-toolbar.ui</file>
    <file preprocess="xml-stripblanks">maze/panels/mm-maze-check-panel.ui</file>
    <file preprocess="xml-stripblanks">maze/dialogs/mm-maze-custom-dialog.ui</file>
    <file preprocess="xml-stripblanks">maze/panels/mm-maze-edit-panel.ui</file>
    <file preprocess="xml-stripblanks">maze/dialogs/mm-maze-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">maze/mm-maze-page.ui</file>
    <file preprocess="xml-stripblanks">maze/panels/mm-maze-solve-panel.ui</file>
    <file preprocess="xml-stripblanks">maze/dialogs/mm-maze-symbols-dialog.ui</file>
    <file preprocess="xml-stripblanks">maze/panels/mm-maze-toolbar.ui</file>
    <file preprocess="xml-stripblanks">maze/dialogs/mm-worksheet-dialog.ui</file>
    <file preprocess="xml-stripblanks">mines/dialogs/mm-mines-custom-dialog.ui</file>
    <file preprocess="xml-stripblanks">mines/mm-mines-page.ui</file>
    <file preprocess="xml-stripblanks">mines/panels/mm-mines-panel.ui</file>
    <file preprocess="xml-stripblanks">mines/panels/mm-mines-toolbar.ui</file>
    <file preprocess="xml-stripblanks">statistics/mm-statistics-invitation.ui</file>
    <file preprocess="xml-stripblanks">statistics/mm-statistics-overview.ui</file>
    <file preprocess="xml-stripblanks">statistics/mm-statistics-window.ui</file>
    <file preprocess="xml-stripblanks">classroom/mm-class-window.ui</file>
    <file preprocess="xml-stripblanks">classroom/mm-input-chooser.ui</file>
    <file preprocess="xml-stripblanks">classroom/mm-program-window.ui</file>
    <file preprocess="xml-stripblanks">classroom/mm-trace-player.ui</file>
    <file>classroom/classroom.css</file>
    <file>style.css</file>
    <file>colors/light.css</file>
    <file>colors/dark.css</file>
    <file>colors/high-contrast.css</file>
    <file>colors/high-contrast-dark.css</file>
    <file>daily/daily.css</file>
    <file>learn/learn.css</file>
    <file>maze/maze.css</file>
    <file>mines/mines.css</file>
    <file>statistics/statistics.css</file>
    <file>icons/scalable/actions/mm-chevron-symbolic.svg</file>
    <file>icons/scalable/actions/mm-calendar-symbolic.svg</file>
    <file>icons/scalable/actions/mm-daily-symbolic.svg</file>
    <file>icons/scalable/actions/mm-clock-symbolic.svg</file>
    <file>icons/scalable/actions/mm-failure-symbolic.svg</file>
    <file>icons/scalable/actions/mm-flag-symbolic.svg</file>
    <file>icons/scalable/actions/mm-hint-symbolic.svg</file>
    <file>icons/scalable/actions/mm-learn-symbolic.svg</file>
    <file>icons/scalable/actions/mm-maze-symbolic.svg</file>
    <file>icons/scalable/actions/mm-mines-symbolic.svg</file>
    <file>icons/scalable/actions/mm-panel-symbolic.svg</file>
    <file>icons/scalable/actions/mm-steps-symbolic.svg</file>
    <file>icons/scalable/actions/mm-success-symbolic.svg</file>
    <file>icons/scalable/actions/mm-tick-symbolic.svg</file>
    <file>icons/scalable/actions/mm-tool-exit-symbolic.svg</file>
    <file>icons/scalable/actions/mm-tool-free-symbolic.svg</file>
    <file>icons/scalable/actions/mm-tool-start-symbolic.svg</file>
    <file>icons/scalable/actions/mm-tool-wall-symbolic.svg</file>
    <file>icons/scalable/actions/mm-distances-symbolic.svg</file>
    <file>icons/scalable/actions/mm-fog-symbolic.svg</file>
    <file>icons/scalable/actions/mm-trail-symbolic.svg</file>
    <file>icons/scalable/actions/mm-values-symbolic.svg</file>
  </gresource>
  <gresource prefix="/mm/sounds">
    <file>drop.wav</file>
    <file>thud.wav</file>
    <file>tick.wav</file>
    <file>win.wav</file>
  </gresource>
  <gresource prefix="/mm/icons/scalable/apps">
    <file alias="io.github.mines_and_mazes.MinesAndMazes.svg">icons/io.github.mines_and_mazes.MinesAndMazes.svg</file>
  </gresource>
</gresources>
