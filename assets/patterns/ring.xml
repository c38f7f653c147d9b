<?xml version="1.0"?>
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <!-- Three rings leap out and settle. Each fills the gaps of the one before. -->
  <action label="top">
    <actionRef label="rings"><param>14 + $rank * 20 - $rank * 20 % 1</param></actionRef>
    <wait>90 - $rank * 40</wait>
  </action>

  <!-- $1: bullets to a ring -->
  <action label="rings">
    <repeat>
      <times>3</times>
      <action>
        <fireRef label="bead"><param>540 / $1</param></fireRef>
        <repeat>
          <times>$1 - 1</times>
          <action><fireRef label="bead"><param>360 / $1</param></fireRef></action>
        </repeat>
        <wait>22</wait>
      </action>
    </repeat>
  </action>

  <fire label="bead">
    <direction type="sequence">$1</direction>
    <speed>4</speed>
    <bullet>
      <action>
        <changeSpeed><speed>1.5 + $rank</speed><term>35</term></changeSpeed>
      </action>
    </bullet>
  </fire>
</bulletml>
