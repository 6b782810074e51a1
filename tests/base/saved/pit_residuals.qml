<!DOCTYPE qgis PUBLIC 'http://mrcc.com/qgis.dtd' 'SYSTEM'>
<qgis version="3.22.0" styleCategories="Symbology|Labeling" labelsEnabled="0">
  <renderer-v2 type="RuleRenderer">
    <rules key="rules">
      <rule key="rule0" symbol="0" label="Too low by over 5.95e-14 %" filter="residual &lt; -5.95e-14"/>
      <rule key="rule1" symbol="1" label="Too low by over 2.97e-14 %" filter="-5.95e-14 &lt;= residual AND residual &lt; -2.97e-14"/>
      <rule key="rule2" symbol="2" label="Within 2.97e-14 %" filter="abs(residual) &lt;= 2.97e-14"/>
      <rule key="rule3" symbol="3" label="Too high by over 2.97e-14 %" filter="2.97e-14 &lt; residual AND residual &lt;= 5.95e-14"/>
      <rule key="rule4" symbol="4" label="Too high by over 5.95e-14 %" filter="residual &gt; 5.95e-14"/>
      <rule key="rule5" symbol="5" label="Not used" filter="residual IS NULL"/>
    </rules>
    <symbols>
      <symbol name="0" type="marker" alpha="1">
        <layer class="SimpleMarker" enabled="1">
          <Option type="Map">
            <Option name="name" type="QString" value="circle"/>
            <Option name="color" type="QString" value="84,39,136,255"/>
            <Option name="outline_color" type="QString" value="31,35,40,255"/>
            <Option name="size" type="QString" value="4"/>
          </Option>
        </layer>
      </symbol>
      <symbol name="1" type="marker" alpha="1">
        <layer class="SimpleMarker" enabled="1">
          <Option type="Map">
            <Option name="name" type="QString" value="circle"/>
            <Option name="color" type="QString" value="153,142,195,255"/>
            <Option name="outline_color" type="QString" value="31,35,40,255"/>
            <Option name="size" type="QString" value="3"/>
          </Option>
        </layer>
      </symbol>
      <symbol name="2" type="marker" alpha="1">
        <layer class="SimpleMarker" enabled="1">
          <Option type="Map">
            <Option name="name" type="QString" value="circle"/>
            <Option name="color" type="QString" value="247,247,247,255"/>
            <Option name="outline_color" type="QString" value="31,35,40,255"/>
            <Option name="size" type="QString" value="2"/>
          </Option>
        </layer>
      </symbol>
      <symbol name="3" type="marker" alpha="1">
        <layer class="SimpleMarker" enabled="1">
          <Option type="Map">
            <Option name="name" type="QString" value="circle"/>
            <Option name="color" type="QString" value="241,163,64,255"/>
            <Option name="outline_color" type="QString" value="31,35,40,255"/>
            <Option name="size" type="QString" value="3"/>
          </Option>
        </layer>
      </symbol>
      <symbol name="4" type="marker" alpha="1">
        <layer class="SimpleMarker" enabled="1">
          <Option type="Map">
            <Option name="name" type="QString" value="circle"/>
            <Option name="color" type="QString" value="179,88,6,255"/>
            <Option name="outline_color" type="QString" value="31,35,40,255"/>
            <Option name="size" type="QString" value="4"/>
          </Option>
        </layer>
      </symbol>
      <symbol name="5" type="marker" alpha="1">
        <layer class="SimpleMarker" enabled="1">
          <Option type="Map">
            <Option name="name" type="QString" value="cross2"/>
            <Option name="color" type="QString" value="31,35,40,255"/>
            <Option name="outline_color" type="QString" value="31,35,40,255"/>
            <Option name="size" type="QString" value="2.0"/>
          </Option>
        </layer>
      </symbol>
    </symbols>
  </renderer-v2>
</qgis>