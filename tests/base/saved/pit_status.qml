<!DOCTYPE qgis PUBLIC 'http://mrcc.com/qgis.dtd' 'SYSTEM'>
<qgis version="3.22.0" styleCategories="Symbology">
  <pipe>
    <rasterrenderer type="paletted" band="1" opacity="1" alphaBand="-1">
      <colorPalette>
        <paletteEntry value="1" color="#ffffff" alpha="0" label="mapped"/>
        <paletteEntry value="2" color="#cc79a7" alpha="190" label="extrapolated"/>
        <paletteEntry value="3" color="#f2f2f2" alpha="230" label="cloud"/>
        <paletteEntry value="4" color="#333333" alpha="230" label="shadow"/>
        <paletteEntry value="5" color="#009e73" alpha="190" label="vegetation"/>
        <paletteEntry value="6" color="#0072b2" alpha="230" label="water"/>
        <paletteEntry value="7" color="#a6dcf7" alpha="230" label="snow"/>
        <paletteEntry value="8" color="#e69f00" alpha="230" label="saturated"/>
        <paletteEntry value="0" color="#999999" alpha="60" label="no data"/>
      </colorPalette>
    </rasterrenderer>
  </pipe>
</qgis>