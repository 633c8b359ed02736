<?xml version="1.0" encoding="UTF-8"?>
<!-- No bindings: a grab would swallow some input and delay the rest. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops><number>1</number></desktops>
  <placement><policy>Smart</policy><center>yes</center></placement>
  <keyboard/>
  <mouse/>
  <applications>
    <application class="*"><focus>yes</focus></application>
  </applications>
</openbox_config>
