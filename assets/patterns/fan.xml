<?xml version="1.0"?>
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <!-- Three aimed fans, each wider and faster than the last. One step aside clears them. -->
  <action label="top">
    <actionRef label="fan"><param>1</param><param>1.9 + $rank</param></actionRef>
    <actionRef label="fan"><param>2</param><param>2.1 + $rank</param></actionRef>
    <actionRef label="fan"><param>2 + $rank * 2</param><param>2.3 + $rank</param></actionRef>
    <wait>110 - $rank * 50</wait>
  </action>

  <!-- $1: gaps between bullets (the fraction is dropped), $2: speed -->
  <action label="fan">
    <fire>
      <direction type="aim">-6.5 * ($1 - $1 % 1)</direction>
      <speed>$2</speed>
      <bullet/>
    </fire>
    <repeat>
      <times>$1</times>
      <action>
        <fire>
          <direction type="sequence">13</direction>
          <speed>$2</speed>
          <bullet/>
        </fire>
      </action>
    </repeat>
    <wait>10</wait>
  </action>
</bulletml>
