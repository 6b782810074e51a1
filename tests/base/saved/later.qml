<!DOCTYPE qgis PUBLIC 'http://mrcc.com/qgis.dtd' 'SYSTEM'>
<qgis version="3.22.0" styleCategories="Symbology">
  <pipe>
    <rasterrenderer type="singlebandpseudocolor" band="1" opacity="1" alphaBand="-1"
                    classificationMin="20.0" classificationMax="40.0">
      <rastershader>
        <colorrampshader colorRampType="DISCRETE" classificationMode="2" clip="0"
                         minimumValue="20.0" maximumValue="40.0">
          <item value="25.0" color="#440154" alpha="255" label="≤ 25 % TFe"/>
          <item value="30.0" color="#21918c" alpha="255" label="25 – 30 % TFe"/>
          <item value="inf" color="#fde725" alpha="255" label="&gt; 30 % TFe"/>
          <rampLegendSettings useContinuousLegend="1" orientation="2" direction="0"
                              suffix=" % TFe">
            <numericFormat id="default"/>
          </rampLegendSettings>
        </colorrampshader>
      </rastershader>
    </rasterrenderer>
  </pipe>
</qgis>