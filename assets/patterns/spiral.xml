<?xml version="1.0"?>
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <!-- Three arms wind one way, and after a breath the other. -->
  <action label="top">
    <actionRef label="wind"><param>11</param></actionRef>
    <wait>14</wait>
    <actionRef label="wind"><param>-11</param></actionRef>
    <wait>70 - $rank * 40</wait>
  </action>

  <!-- $1: degrees from one volley to the next -->
  <action label="wind">
    <repeat>
      <times>8 + $rank * 10</times>
      <action>
        <fireRef label="arm"><param>120 + $1</param></fireRef>
        <fireRef label="arm"><param>120</param></fireRef>
        <fireRef label="arm"><param>120</param></fireRef>
        <wait>5</wait>
      </action>
    </repeat>
  </action>

  <fire label="arm">
    <direction type="sequence">$1</direction>
    <speed>1.6 + $rank * 1.2</speed>
    <bullet/>
  </fire>
</bulletml>
