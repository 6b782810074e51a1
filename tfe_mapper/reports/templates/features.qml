<!DOCTYPE qgis PUBLIC 'http://mrcc.com/qgis.dtd' 'SYSTEM'>
<qgis version="3.22.0" styleCategories="Symbology|Labeling" labelsEnabled="{{ 1 if labels else 0 }}">
  <renderer-v2 type="RuleRenderer">
    <rules key="rules">
      {% for rule in rules %}
      <rule key="rule{{ loop.index0 }}" symbol="{{ loop.index0 }}" label="{{ rule.label }}" filter="{{ rule.condition }}"/>
      {% endfor %}
    </rules>
    <symbols>
      {% for rule in rules %}
      <symbol name="{{ loop.index0 }}" type="{{ kind }}" alpha="1">
        <layer class="Simple{{ kind | capitalize }}" enabled="1">
          <Option type="Map">
            {% for name, value in rule.symbol.items() %}
            <Option name="{{ name }}" type="QString" value="{{ value }}"/>
            {% endfor %}
          </Option>
        </layer>
      </symbol>
      {% endfor %}
    </symbols>
  </renderer-v2>
  {% if labels %}
  <labeling type="simple">
    <settings>
      <text-style fieldName="{{ labels }}" isExpression="1" fontSize="8" fontWeight="50" textColor="0,0,0,255">
        <text-buffer bufferDraw="1" bufferSize="0.7" bufferSizeUnits="MM" bufferColor="255,255,255,255"/>
      </text-style>
      <placement placement="{{ (4 if winding else 1) if kind == 'fill' else 0 }}" dist="1.5" distUnits="MM"
                 centroidInside="1" fitInPolygonOnly="{{ 1 if kind == 'fill' else 0 }}"/>
      <rendering drawLabels="1"/>
    </settings>
  </labeling>
  {% endif %}
</qgis>
