<!DOCTYPE qgis PUBLIC 'http://mrcc.com/qgis.dtd' 'SYSTEM'>
<qgis version="3.22.0" styleCategories="Symbology">
  <pipe>
    <rasterrenderer type="singlebandpseudocolor" band="1" opacity="1" alphaBand="-1"
                    classificationMin="-0.1" classificationMax="0.1">
      <rastershader>
        <colorrampshader colorRampType="INTERPOLATED" classificationMode="2" clip="0"
                         minimumValue="-0.1" maximumValue="0.1">
          <item value="-0.1" color="#542788" alpha="255" label="-0.1 % TFe"/>
          <item value="-0.05" color="#998ec3" alpha="255" label="-0.05 % TFe"/>
          <item value="0.0" color="#f7f7f7" alpha="255" label="0 % TFe"/>
          <item value="0.05000000000000002" color="#f1a340" alpha="255" label="0.05 % TFe"/>
          <item value="0.1" color="#b35806" alpha="255" label="0.1 % TFe"/>
          <rampLegendSettings useContinuousLegend="1" orientation="2" direction="0"
                              suffix=" % TFe">
            <numericFormat id="default"/>
          </rampLegendSettings>
        </colorrampshader>
      </rastershader>
    </rasterrenderer>
  </pipe>
</qgis>