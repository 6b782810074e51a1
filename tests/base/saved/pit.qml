<!DOCTYPE qgis PUBLIC 'http://mrcc.com/qgis.dtd' 'SYSTEM'>
<qgis version="3.22.0" styleCategories="Symbology">
  <pipe>
    <rasterrenderer type="singlebandpseudocolor" band="1" opacity="1" alphaBand="-1"
                    classificationMin="20.0" classificationMax="40.0">
      <rastershader>
        <colorrampshader colorRampType="INTERPOLATED" classificationMode="2" clip="0"
                         minimumValue="20.0" maximumValue="40.0">
          <item value="20.0" color="#440154" alpha="255" label="20 % TFe"/>
          <item value="22.5" color="#472d7b" alpha="255" label="22.5 % TFe"/>
          <item value="25.0" color="#3b528b" alpha="255" label="25 % TFe"/>
          <item value="27.5" color="#2c728e" alpha="255" label="27.5 % TFe"/>
          <item value="30.0" color="#21918c" alpha="255" label="30 % TFe"/>
          <item value="32.5" color="#28ae80" alpha="255" label="32.5 % TFe"/>
          <item value="35.0" color="#5ec962" alpha="255" label="35 % TFe"/>
          <item value="37.5" color="#addc30" alpha="255" label="37.5 % TFe"/>
          <item value="40.0" color="#fde725" alpha="255" label="40 % TFe"/>
          <rampLegendSettings useContinuousLegend="1" orientation="2" direction="0"
                              suffix=" % TFe">
            <numericFormat id="default"/>
          </rampLegendSettings>
        </colorrampshader>
      </rastershader>
    </rasterrenderer>
  </pipe>
</qgis>