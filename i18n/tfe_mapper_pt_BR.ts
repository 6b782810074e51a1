<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="pt_BR">
<!-- Machine-translated. Corrections are welcome. -->
<context>
<name>TfeMapper</name>
<message>
<source>'auto' imitates the map to be made, 'random' ignores positions, and 'holdout' is the single split of 62 to 20 of Xu et al. (2023).</source>
<translation>'auto' imita o mapa a ser feito, 'random' ignora as posições e 'holdout' é a divisão única de 62 para 20 de Xu et al. (2023).</translation>
</message>
<message>
<source>'layers' tries 5-40 by 5-50 hidden nodes. 'search' sets the sparrow search (SSA) against the modified one (MSSA). 'wavelet', for laboratory spectra, tries db2-db6 at 2-8 levels. Unlike in the paper, every error is of held-out samples.</source>
<translation>'layers' testa 5-40 por 5-50 nós ocultos. 'search' compara a busca do pardal (SSA) com a modificada (MSSA). 'wavelet', para espectros de laboratório, testa db2-db6 em 2-8 níveis. Ao contrário do artigo, todo erro é de amostras retidas.</translation>
</message>
<message>
<source>'{crs:.80}' is not a known CRS. Give a code such as EPSG:32651.</source>
<translation>'{crs:.80}' não é um SRC conhecido. Informe um código como EPSG:32651.</translation>
</message>
<message>
<source>'{first}' and '{second}' both name the band {band}. Remove or rename one.</source>
<translation>'{first}' e '{second}' designam a mesma banda {band}. Remova ou renomeie um deles.</translation>
</message>
<message>
<source>'{text:.60}' is no limit (--limits). Write each as 'TFe_pct&gt;=30' or 'SiO2_pct&lt;=55', in quotes on a command line.</source>
<translation>'{text:.60}' não é uma restrição (--limits). Escreva cada uma como 'TFe_pct&gt;=30' ou 'SiO2_pct&lt;=55', entre aspas na linha de comando.</translation>
</message>
<message>
<source>'{text}' in its name or header</source>
<translation>'{text}' no nome ou no cabeçalho</translation>
</message>
<message>
<source>'{value}' is a limit, not a measured grade</source>
<translation>'{value}' é um limite, não um teor medido</translation>
</message>
<message>
<source>'{value}' is not a number</source>
<translation>'{value}' não é um número</translation>
</message>
<message>
<source>--from-nm must lie below --to-nm.</source>
<translation>--from-nm deve ser menor que --to-nm.</translation>
</message>
<message>
<source>--install works only inside QGIS. {advice}</source>
<translation>--install só funciona dentro do QGIS. {advice}</translation>
</message>
<message>
<source>0 for stockpiles that were assayed apart, 1 for sources that err as one. If not set, they err as the blocks of one map do.</source>
<translation>0 para pilhas de estoque analisadas separadamente, 1 para origens que erram em conjunto. Se não definido, erram como os blocos de um mesmo mapa.</translation>
</message>
<message>
<source>1 for a rise beyond the error, -1 for such a fall, and 0 within the error.</source>
<translation>1 para aumento além do erro, -1 para queda além do erro e 0 dentro do erro.</translation>
</message>
<message>
<source>1 reads the pixel under each point. 3, 5 and so on, or a length such as 30m, average the clear pixels in a square round it. The model keeps this, and maps such means.</source>
<translation>1 lê o pixel sob cada ponto. 3, 5 etc., ou um comprimento como 30m, tiram a média dos pixels limpos em um quadrado ao redor. O modelo guarda essa escolha e mapeia essas médias.</translation>
</message>
<message>
<source>A .tfem file from 'train'.</source>
<translation>Um arquivo .tfem de 'train'.</translation>
</message>
<message>
<source>A .tfem file, whose area of applicability is to be enlarged.</source>
<translation>Um arquivo .tfem cuja área de aplicabilidade será ampliada.</translation>
</message>
<message>
<source>A PNG or PDF with the legend, scale bar, scene date and the model's error.</source>
<translation>Um PNG ou PDF com legenda, barra de escala, data da cena e o erro do modelo.</translation>
</message>
<message>
<source>A band or covariate cannot be named {names}. Rename the band (--band-order), or the covariate's file.</source>
<translation>Uma banda ou covariável não pode se chamar {names}. Renomeie a banda (--band-order) ou o arquivo da covariável.</translation>
</message>
<message>
<source>A block is ore if its 90 % bounds meet every limit, and waste if both bounds miss one. Any other is uncertain, and its call is whichever is likelier. A class's bounds are the means of its blocks' bounds.</source>
<translation>Um bloco é minério se seus limites de 90 % atendem a todas as restrições, e estéril se ambos os limites violam uma delas. Os demais são incertos, e a decisão é a mais provável. Os limites de uma classe são as médias dos limites de seus blocos.</translation>
</message>
<message>
<source>A broken file, or one of counts or radiance, is left out and named with the cause. The report plots the spectra, and lists what was averaged, which scans disagree and which ids did not match.</source>
<translation>Um arquivo danificado, ou de contagens ou radiância, é excluído e listado com a causa. O relatório traça os espectros e lista o que entrou nas médias, quais leituras divergem e quais ids ficaram sem par.</translation>
</message>
<message>
<source>A column with each block's own density. Blank cells take the density above.</source>
<translation>Uma coluna com a densidade de cada bloco. Células vazias usam a densidade acima.</translation>
</message>
<message>
<source>A column with each block's own thickness. Blank cells take the thickness above.</source>
<translation>Uma coluna com a espessura de cada bloco. Células vazias usam a espessura acima.</translation>
</message>
<message>
<source>A composite (--depth) needs each interval's depths, in columns named FROM and TO. The columns of {table} are: {columns}.</source>
<translation>Um composto (--depth) precisa das profundidades de cada intervalo, em colunas chamadas FROM e TO. As colunas de {table} são: {columns}.</translation>
</message>
<message>
<source>A confidence (--confidence) needs the sources' 90 % bounds, in columns such as TFe_low and TFe_high.</source>
<translation>Uma confiança (--confidence) requer os limites de 90 % das origens, em colunas como TFe_low e TFe_high.</translation>
</message>
<message>
<source>A file could not be read or written: {cause}</source>
<translation>Não foi possível ler ou gravar um arquivo: {cause}</translation>
</message>
<message>
<source>A hold-out of {count} samples is too small to set bounds. Cross-validate instead (--validation auto).</source>
<translation>Uma reserva de {count} amostras é pequena demais para definir os limites. Use a validação cruzada (--validation auto).</translation>
</message>
<message>
<source>A map of each grade, such as TFe and SiO2, on any grids. Without one, the assays alone are used.</source>
<translation>Um mapa de cada teor, como TFe e SiO2, em quaisquer grades. Sem mapa, usam-se só as análises.</translation>
</message>
<message>
<source>A map of the same target, in the same unit.</source>
<translation>Um mapa da mesma variável-alvo, na mesma unidade.</translation>
</message>
<message>
<source>A map with the grade in band 1.</source>
<translation>Um mapa com o teor na banda 1.</translation>
</message>
<message>
<source>A map, the polygons, and the expected loss.</source>
<translation>Um mapa, os polígonos e a perda esperada.</translation>
</message>
<message>
<source>A map, the totals, the grade-tonnage curve and the list.</source>
<translation>Um mapa, os totais, a curva teor-tonelagem e a lista.</translation>
</message>
<message>
<source>A pixel cannot explain what varies inside it. Assay composites of a pixel's size.</source>
<translation>Um pixel não explica o que varia dentro dele. Analise amostras compostas do tamanho de um pixel.</translation>
</message>
<message>
<source>A point inside each polygon, with its columns, in the drawing's coordinates.</source>
<translation>Um ponto dentro de cada polígono, com suas colunas, nas coordenadas do desenho.</translation>
</message>
<message>
<source>A point layer, or a table with coordinates. It may hold the intervals of drill holes.</source>
<translation>Uma camada de pontos ou uma tabela com coordenadas. Pode conter os intervalos de furos de sondagem.</translation>
</message>
<message>
<source>A polygon of {table} crosses itself more than {limit} times, so its vertices are probably out of order. Draw it again.</source>
<translation>Um polígono de {table} cruza a si mesmo mais de {limit} vezes, portanto seus vértices devem estar fora de ordem. Desenhe-o de novo.</translation>
</message>
<message>
<source>A preset (default, cube, none, paper-1 after Xu et al. 2023, paper-2 after Bao et al. 2022), steps such as 'savgol(50) absorbance snv pca(99.9)', or both: 'trim(400-2450) default'. Widths and ranges are in nm. For a hyperspectral cube, 'default' means 'cube'.</source>
<translation>Uma predefinição (default, cube, none, paper-1 segundo Xu et al. 2023, paper-2 segundo Bao et al. 2022), etapas como 'savgol(50) absorbance snv pca(99.9)', ou ambas: 'trim(400-2450) default'. Larguras e faixas são em nm. Para um cubo hiperespectral, 'default' significa 'cube'.</translation>
</message>
<message>
<source>A print layout needs an open project and a readable grade map.</source>
<translation>Um layout de impressão precisa de um projeto aberto e de um mapa de teores legível.</translation>
</message>
<message>
<source>A recipe has at most {count} steps.</source>
<translation>Uma receita tem no máximo {count} etapas.</translation>
</message>
<message>
<source>A rectangle that limits the work: xmin,xmax,ymin,ymax in the scene's CRS, or followed by its own, as in [EPSG:4326].</source>
<translation>Um retângulo que limita o trabalho: xmin,xmax,ymin,ymax no SRC da cena, ou seguido do seu próprio, como em [EPSG:4326].</translation>
</message>
<message>
<source>A row a band, with Pearson's r.</source>
<translation>Uma linha por banda, com o r de Pearson.</translation>
</message>
<message>
<source>A row a pair of bands, with r and the mean product. It needs both domains.</source>
<translation>Uma linha por par de bandas, com r e o produto médio. Requer os dois domínios.</translation>
</message>
<message>
<source>A row a range, with its strongest correlation.</source>
<translation>Uma linha por faixa, com sua correlação mais forte.</translation>
</message>
<message>
<source>A row a sample and a column a wavelength, headed by its nm, with values from 0 to 1.</source>
<translation>Uma linha por amostra e uma coluna por comprimento de onda, com os nm no cabeçalho e valores de 0 a 1.</translation>
</message>
<message>
<source>A row a sample and a column a wavelength.</source>
<translation>Uma linha por amostra e uma coluna por comprimento de onda.</translation>
</message>
<message>
<source>A row a sample, with band columns (as from 'extract') or a column a wavelength.</source>
<translation>Uma linha por amostra, com colunas de bandas (como as de 'extract') ou uma coluna por comprimento de onda.</translation>
</message>
<message>
<source>A row for each resample.</source>
<translation>Uma linha por reamostragem.</translation>
</message>
<message>
<source>A row for each setting tried.</source>
<translation>Uma linha por configuração testada.</translation>
</message>
<message>
<source>A row for each target, input and learner.</source>
<translation>Uma linha por variável-alvo, entrada e algoritmo.</translation>
</message>
<message>
<source>A savgol window of {width:g} nm holds more than {count} bands. Narrow it, or put resample before it.</source>
<translation>Uma janela savgol de {width:g} nm contém mais de {count} bandas. Estreite-a ou ponha resample antes dela.</translation>
</message>
<message>
<source>A scene of another date is graded from its spectra alone. It is matched to the brightness of the model's own, and the bounds widen by what remains. Of several scenes, the latest is mapped unless told otherwise, and its holes are filled from the nearest other dates.</source>
<translation>Uma cena de outra data recebe teores só pelos seus espectros. Seu brilho é ajustado ao da cena do modelo, e os limites se alargam conforme a diferença restante. Entre várias cenas, mapeia-se a mais recente, salvo indicação em contrário, e suas lacunas são preenchidas com as datas mais próximas.</translation>
</message>
<message>
<source>A second table from 'extract', joined to the first by sample name.</source>
<translation>Uma segunda tabela de 'extract', unida à primeira pelo nome da amostra.</translation>
</message>
<message>
<source>A second table, of thermal-infrared spectra, joined to the first by sample name.</source>
<translation>Uma segunda tabela, de espectros no infravermelho termal, unida à primeira pelo nome da amostra.</translation>
</message>
<message>
<source>A shapefile cannot hold the columns {names} whole. Save {name} as GeoPackage.</source>
<translation>Um shapefile não comporta as colunas {names} por inteiro. Salve {name} como GeoPackage.</translation>
</message>
<message>
<source>A shapefile cannot tell the columns of {names} apart. Save as GeoPackage.</source>
<translation>Um shapefile não consegue distinguir as colunas de {names}. Salve como GeoPackage.</translation>
</message>
<message>
<source>A shapefile needs geometries, and these rows have none. Save {name} as CSV or GeoPackage.</source>
<translation>Um shapefile precisa de geometrias, e estas linhas não têm nenhuma. Salve {name} como CSV ou GeoPackage.</translation>
</message>
<message>
<source>A source gives nothing, or at least this. A column 'min_take' can ask more of some.</source>
<translation>Uma origem não fornece nada, ou fornece pelo menos isto. Uma coluna 'min_take' pode exigir mais de algumas.</translation>
</message>
<message>
<source>A table extracted from another date is matched to the model's brightness, if it holds the model's sample points too.</source>
<translation>Uma tabela extraída de outra data é ajustada ao brilho do modelo, se contiver também os pontos de amostra do modelo.</translation>
</message>
<message>
<source>A table with an id column. Its ids also say which scans are of one sample.</source>
<translation>Uma tabela com uma coluna id. Os ids também indicam quais leituras são da mesma amostra.</translation>
</message>
<message>
<source>A window of {metres:g} m does not fit the pixels of {name}, so {side:.4g} m is used.</source>
<translation>Uma janela de {metres:g} m não se ajusta aos pixels de {name}, por isso é usada uma de {side:.4g} m.</translation>
</message>
<message>
<source>About {share:.0f} % of the grades fill gaps that may have been mined. Their bounds are wide, and the RMSE does not hold for them.</source>
<translation>Cerca de {share:.0f} % dos teores preenchem lacunas que podem ter sido lavradas. Seus limites são largos, e o RMSE não vale para eles.</translation>
</message>
<message>
<source>Above 13000 nm, the air itself absorbs and emits.</source>
<translation>Acima de 13000 nm, o próprio ar absorve e emite.</translation>
</message>
<message>
<source>Absorbance</source>
<translation>Absorbância</translation>
</message>
<message>
<source>Accuracy on held-out samples</source>
<translation>Exatidão nas amostras retidas</translation>
</message>
<message>
<source>Add the one-page map to the project as a print layout that you can edit: the grade, a coordinate grid, the legend, and the model's error and verdict. Open it under Project &gt; Layouts.</source>
<translation>Adiciona o mapa de uma página ao projeto como layout de impressão editável: o teor, uma grade de coordenadas, a legenda, e o erro e o parecer do modelo. Abra-o em Projeto &gt; Layouts.</translation>
</message>
<message>
<source>After {steps}: {bands} bands.</source>
<translation>Após {steps}: {bands} bandas.</translation>
</message>
<message>
<source>All bands were kept: choosing them needs a target (--target).</source>
<translation>Todas as bandas foram mantidas: escolhê-las requer uma variável-alvo (--target).</translation>
</message>
<message>
<source>All files (*)</source>
<translation>Todos os arquivos (*)</translation>
</message>
<message>
<source>All of it is simulated: its figures say nothing about a real mine.</source>
<translation>Tudo é simulado: os números nada dizem sobre uma mina real.</translation>
</message>
<message>
<source>All samples have the same spectrum, so nothing correlates.</source>
<translation>Todas as amostras têm o mesmo espectro, então não há correlação.</translation>
</message>
<message>
<source>All targets of this run</source>
<translation>Todas as variáveis-alvo desta execução</translation>
</message>
<message>
<source>Allow a laboratory model</source>
<translation>Permitir modelo de laboratório</translation>
</message>
<message>
<source>Allow an unusable model</source>
<translation>Permitir modelo inutilizável</translation>
</message>
<message>
<source>Also give a grade to ground that is unlike the samples, or beyond the validated area. Its bounds span all the assays.</source>
<translation>Dar teor também ao terreno diferente das amostras ou além da área validada. Seus limites abrangem todas as análises.</translation>
</message>
<message>
<source>Also score assays that look like a slipped decimal mark, or like 0 for 'missing'.</source>
<translation>Avalia também as análises que parecem ter o separador decimal deslocado, ou 0 no lugar de 'ausente'.</translation>
</message>
<message>
<source>Among many bands, some correlate by chance, and one extreme sample can make a correlation. Only 'train' shows how well the spectra predict. Choosing ranges here and testing on the same samples flatters the test.</source>
<translation>Entre muitas bandas, algumas se correlacionam por acaso, e uma só amostra extrema pode criar uma correlação. Só 'train' mostra quão bem os espectros predizem. Escolher faixas aqui e testar nas mesmas amostras torna o teste otimista.</translation>
</message>
<message>
<source>An assay that looks like a slipped decimal mark is left out unless this is on.</source>
<translation>Uma análise que parece ter o separador decimal deslocado é excluída, a menos que isto esteja ativado.</translation>
</message>
<message>
<source>Another seed gives another mine.</source>
<translation>Outra semente gera outra mina.</translation>
</message>
<message>
<source>Appendix: how it was validated</source>
<translation>Apêndice: como foi validado</translation>
</message>
<message>
<source>Appendix: settings</source>
<translation>Apêndice: configurações</translation>
</message>
<message>
<source>Applicability threshold</source>
<translation>Limiar de aplicabilidade</translation>
</message>
<message>
<source>Applicable ground (%)</source>
<translation>Terreno aplicável (%)</translation>
</message>
<message>
<source>Apply a model even though it is hardly better than guessing the mean, or its assays seem misplaced.</source>
<translation>Aplicar um modelo mesmo que mal supere o uso da média, ou que suas análises pareçam deslocadas.</translation>
</message>
<message>
<source>Area</source>
<translation>Área</translation>
</message>
<message>
<source>Area (ha)</source>
<translation>Área (ha)</translation>
</message>
<message>
<source>Area to be mapped</source>
<translation>Área a mapear</translation>
</message>
<message>
<source>Area validated</source>
<translation>Área validada</translation>
</message>
<message>
<source>As a number such as 20240318, or 0 where no date shows the ground. For one scene it is written only if you name it.</source>
<translation>Como um número, por exemplo 20240318, ou 0 onde nenhuma data mostra o terreno. Para uma só cena, só é gravado se você lhe der um nome.</translation>
</message>
<message>
<source>As in Xu et al. (2023), each resample trains on a random 75 % of the samples and tests on the rest.</source>
<translation>Como em Xu et al. (2023), cada reamostragem treina com 75 % das amostras, ao acaso, e testa com o resto.</translation>
</message>
<message>
<source>Assay</source>
<translation>Análise</translation>
</message>
<message>
<source>Assay column</source>
<translation>Coluna de análises</translation>
</message>
<message>
<source>Assay columns</source>
<translation>Colunas de análises</translation>
</message>
<message>
<source>Assayed {target}</source>
<translation>{target} analisado</translation>
</message>
<message>
<source>Assays</source>
<translation>Análises</translation>
</message>
<message>
<source>Assays to map</source>
<translation>Das análises ao mapa</translation>
</message>
<message>
<source>Assays to map, fetching the scenes</source>
<translation>Das análises ao mapa, baixando as cenas</translation>
</message>
<message>
<source>Assays used: {count}.</source>
<translation>Análises usadas: {count}.</translation>
</message>
<message>
<source>Assays without a spectrum</source>
<translation>Análises sem espectro</translation>
</message>
<message>
<source>At a width of {width:g} m, {name} needs {count} cells, and the limit is {limit}. Give a smaller area (--area), or a larger width (--min-width).</source>
<translation>Com largura de {width:g} m, {name} precisa de {count} células, e o limite é {limit}. Informe uma área menor (--area) ou uma largura maior (--min-width).</translation>
</message>
<message>
<source>At the model's own samples, {name} has {contrast:.2g} times their contrast, which is more than light and weather explain. Check the scaling (--scaling) of both, choose a clearer date, or train a model on this one.</source>
<translation>Nas amostras do modelo, {name} tem {contrast:.2g} vezes o contraste delas, mais do que a luz e o tempo explicam. Confira a escala (--scaling) de ambos, escolha uma data mais limpa ou treine um modelo nesta.</translation>
</message>
<message>
<source>At the model's own samples, {name} reads about {now:.3g} where they read {then:.3g}: its values are on another scale or offset than the model's. Check the scaling (--scaling) of both; Sentinel-2 stacks often keep an offset of 1000. If both are right, one scene is too hazy: choose a clearer date.</source>
<translation>Nas amostras do modelo, {name} mede cerca de {now:.3g} onde elas mediam {then:.3g}: seus valores estão em outra escala ou com outro deslocamento. Confira a escala (--scaling) de ambos; pilhas do Sentinel-2 costumam manter um deslocamento de 1000. Se ambas estiverem certas, uma cena tem névoa demais: escolha uma data mais limpa.</translation>
</message>
<message>
<source>At {kelvin:.1f} K its emissivity would run from {low:.2f} to {high:.2f}, which is physically impossible. Check the temperatures and the radiance's unit.</source>
<translation>A {kelvin:.1f} K, a emissividade iria de {low:.2f} a {high:.2f}, o que é fisicamente impossível. Verifique as temperaturas e a unidade da radiância.</translation>
</message>
<message>
<source>Available (t)</source>
<translation>Disponível (t)</translation>
</message>
<message>
<source>Average scans that disagree</source>
<translation>Incluir leituras divergentes na média</translation>
</message>
<message>
<source>Average this many differently seeded networks.</source>
<translation>Tira a média deste número de redes, com sementes diferentes.</translation>
</message>
<message>
<source>Average this many random splits of 62 to 20 (Xu et al. 2023 take 5). 0 cross-validates.</source>
<translation>Tira a média deste número de divisões aleatórias de 62 para 20 (Xu et al. 2023 usam 5). 0 faz validação cruzada.</translation>
</message>
<message>
<source>Averaged</source>
<translation>Na média</translation>
</message>
<message>
<source>Averaged as replicates by their names and spectra, with no assay to confirm it</source>
<translation>Tratadas como réplicas na média pelos nomes e espectros, sem análise que o confirme</translation>
</message>
<message>
<source>Back-propagation network</source>
<translation>Rede de retropropagação</translation>
</message>
<message>
<source>Band</source>
<translation>Banda</translation>
</message>
<message>
<source>Band 1 is the grade; bands 2 and 3 are its 90 % bounds.</source>
<translation>A banda 1 é o teor; as bandas 2 e 3 são seus limites de 90 %.</translation>
</message>
<message>
<source>Band 1 is the later grade minus the earlier, only where both maps have one. Band 2 is the error of that difference, from the maps' 90 % bounds. A second raster holds 1 where the grade rose by more than the error, -1 where it fell by more, and 0 elsewhere.</source>
<translation>A banda 1 é o teor posterior menos o anterior, só onde os dois mapas têm teor. A banda 2 é o erro dessa diferença, a partir dos limites de 90 % dos mapas. Um segundo raster contém 1 onde o teor subiu mais que o erro, -1 onde caiu mais que o erro e 0 no restante.</translation>
</message>
<message>
<source>Band order</source>
<translation>Ordem das bandas</translation>
</message>
<message>
<source>Band table</source>
<translation>Tabela de bandas</translation>
</message>
<message>
<source>Bands</source>
<translation>Bandas</translation>
</message>
<message>
<source>Bands of {name} share a name. List their names (--band-order).</source>
<translation>Há bandas de {name} com o mesmo nome. Liste os nomes (--band-order).</translation>
</message>
<message>
<source>Bands that the spectra do not cover, which were left out</source>
<translation>Bandas que os espectros não cobrem e que foram excluídas</translation>
</message>
<message>
<source>Bands to use</source>
<translation>Bandas a usar</translation>
</message>
<message>
<source>Bands, such as B02,B04,B11, or any numeric columns. If not set: every band and covariate found, except water vapour (B09).</source>
<translation>Bandas, como B02,B04,B11, ou quaisquer colunas numéricas. Se não definido: todas as bandas e covariáveis encontradas, exceto a banda de vapor d'água (B09).</translation>
</message>
<message>
<source>Bare ground reaches about 0.25.</source>
<translation>Solo exposto chega a cerca de 0.25.</translation>
</message>
<message>
<source>Before: {count} spectra of {bands} bands.</source>
<translation>Antes: {count} espectros de {bands} bandas.</translation>
</message>
<message>
<source>Below 8000 nm, the air itself absorbs and emits.</source>
<translation>Abaixo de 8000 nm, o próprio ar absorve e emite.</translation>
</message>
<message>
<source>Best fitness (lower is better)</source>
<translation>Melhor aptidão (menor é melhor)</translation>
</message>
<message>
<source>Best ranges</source>
<translation>Melhores faixas</translation>
</message>
<message>
<source>Best: in OSGeo4W Setup, install {packages}.</source>
<translation>Recomendado: no OSGeo4W Setup, instale {packages}.</translation>
</message>
<message>
<source>Best: run '{command}'.</source>
<translation>Recomendado: execute '{command}'.</translation>
</message>
<message>
<source>Between samples</source>
<translation>Entre amostras</translation>
</message>
<message>
<source>Bias</source>
<translation>Viés</translation>
</message>
<message>
<source>Bias is the map minus the assay. The bounds should hold about 90 % of the assays. Where the ground has been mined since the scene, the map shows rock that is gone.</source>
<translation>O viés é o mapa menos a análise. Os limites devem conter cerca de 90 % das análises. Onde o terreno foi lavrado depois da cena, o mapa mostra rocha que já foi retirada.</translation>
</message>
<message>
<source>Blank ground is excluded, or has too few grades for a call. It holds {share:.1f} % of the graded ground.</source>
<translation>O terreno em branco foi excluído ou tem teores insuficientes para uma decisão. Ele contém {share:.1f} % do terreno com teor.</translation>
</message>
<message>
<source>Blend</source>
<translation>Blend</translation>
</message>
<message>
<source>Blend report</source>
<translation>Relatório de blendagem</translation>
</message>
<message>
<source>Block</source>
<translation>Bloco</translation>
</message>
<message>
<source>Blocks</source>
<translation>Blocos</translation>
</message>
<message>
<source>Blocks by iron and silica</source>
<translation>Blocos por ferro e sílica</translation>
</message>
<message>
<source>Blocks or stockpiles</source>
<translation>Blocos ou pilhas de estoque</translation>
</message>
<message>
<source>Blocks report</source>
<translation>Relatório dos blocos</translation>
</message>
<message>
<source>Bootstrap the scores</source>
<translation>Bootstrap das métricas</translation>
</message>
<message>
<source>Both its header and its first column could be the wavelengths. Head that column 'wavelength' or 'id'.</source>
<translation>Tanto o cabeçalho quanto a primeira coluna podem ser os comprimentos de onda. Nomeie essa coluna 'wavelength' ou 'id'.</translation>
</message>
<message>
<source>Bounds set without a fold held {share:.0f} % of its assays.</source>
<translation>Os limites definidos sem uma partição contiveram {share:.0f} % das análises dela.</translation>
</message>
<message>
<source>Brightness NOT matched: the bounds may not hold.</source>
<translation>Brilho NÃO ajustado: os limites podem não valer.</translation>
</message>
<message>
<source>Brightness matched: adds {added}, for an RMSE of {rmse}.</source>
<translation>Brilho ajustado: soma {added}, para um RMSE de {rmse}.</translation>
</message>
<message>
<source>Bring grade maps, assays or both. Ore must meet the cut-off and all the limits, such as one on silica.</source>
<translation>Informe mapas de teores, análises ou ambos. O minério deve atender ao teor de corte e a todas as restrições, como uma de sílica.</translation>
</message>
<message>
<source>Bring surface reflectance from near the assays' date: Sentinel-2, Landsat, a drone mosaic or a hyperspectral cube. Give the pit's outline as the area, so that validation imitates a map of it. Without one, only the ground that the samples cover is graded.</source>
<translation>Traga reflectância de superfície de data próxima à das análises: Sentinel-2, Landsat, um mosaico de drone ou um cubo hiperespectral. Dê o contorno da cava como área, para que a validação imite um mapa dela. Sem ele, só o terreno coberto pelas amostras recebe teor.</translation>
</message>
<message>
<source>By default the spectra are turned into absorbance, log10(1/R); the recipe 'none' keeps reflectance. A recipe's correlation and pca steps are not used.</source>
<translation>Por padrão, os espectros são convertidos em absorbância, log10(1/R); a receita 'none' mantém a reflectância. As etapas correlation e pca da receita não são usadas.</translation>
</message>
<message>
<source>By its name or its titles, {table} holds {what}, not reflectance. Export reflectance. If the titles mislead, add a column 'quantity' that reads reflectance, or import it with the quantity set (--quantity).</source>
<translation>Pelo nome ou pelos títulos, {table} contém {what}, e não reflectância. Exporte a reflectância. Se os títulos enganam, acrescente uma coluna 'quantity' com o valor reflectance, ou importe definindo a grandeza (--quantity).</translation>
</message>
<message>
<source>By the DEM (--dem), all the clear ground is too steep to sample, or has no heights. Check its unit (--dem-unit), or allow a steeper slope (--max-slope).</source>
<translation>Segundo o MDE (--dem), todo o terreno limpo é íngreme demais para amostrar ou não tem altitudes. Verifique a unidade (--dem-unit) ou permita uma declividade maior (--max-slope).</translation>
</message>
<message>
<source>CRS of the points</source>
<translation>SRC dos pontos</translation>
</message>
<message>
<source>Calibrated radiance</source>
<translation>Radiância calibrada</translation>
</message>
<message>
<source>Calibrated radiance. The nearer a sample lies to the downwelling, the noisier.</source>
<translation>Radiância calibrada. Quanto mais perto da radiância descendente, mais ruidosa é a amostra.</translation>
</message>
<message>
<source>Call</source>
<translation>Decisão</translation>
</message>
<message>
<source>Cancelled. Nothing was written.</source>
<translation>Cancelado. Nada foi gravado.</translation>
</message>
<message>
<source>Cancelled. The files that were whole are kept.</source>
<translation>Cancelado. Os arquivos completos foram mantidos.</translation>
</message>
<message>
<source>Cannot use {path}: {cause}.</source>
<translation>Não é possível usar {path}: {cause}.</translation>
</message>
<message>
<source>Cannot write in {folder}: {cause}. Choose another folder.</source>
<translation>Não é possível gravar em {folder}: {cause}. Escolha outra pasta.</translation>
</message>
<message>
<source>Cannot write {name}: {cause}</source>
<translation>Não é possível gravar {name}: {cause}</translation>
</message>
<message>
<source>Catalogue</source>
<translation>Catálogo</translation>
</message>
<message>
<source>Centroids</source>
<translation>Centroides</translation>
</message>
<message>
<source>Chance of meeting it</source>
<translation>Probabilidade de atender</translation>
</message>
<message>
<source>Chance of ore</source>
<translation>Probabilidade de minério</translation>
</message>
<message>
<source>Change</source>
<translation>Variação</translation>
</message>
<message>
<source>Change between two dates</source>
<translation>Variação entre duas datas</translation>
</message>
<message>
<source>Change beyond the error</source>
<translation>Variação além do erro</translation>
</message>
<message>
<source>Change to the second date</source>
<translation>Variação até a segunda data</translation>
</message>
<message>
<source>Check that each assay has its own position, in the right CRS and datum.</source>
<translation>Confira se cada análise tem sua própria posição, no SRC e no datum certos.</translation>
</message>
<message>
<source>Check that each assay is joined to its own sample's spectrum.</source>
<translation>Confira se cada análise está ligada ao espectro da sua própria amostra.</translation>
</message>
<message>
<source>Check that the scene shows the assayed surface, not dust, water or a later bench.</source>
<translation>Confira se a cena mostra a superfície analisada, e não poeira, água ou uma bancada posterior.</translation>
</message>
<message>
<source>Check the installation</source>
<translation>Verificar a instalação</translation>
</message>
<message>
<source>Check the site's CRS, the dates, the catalogue and the collection.</source>
<translation>Verifique o SRC do local, as datas, o catálogo e a coleção.</translation>
</message>
<message>
<source>Check their CRS (--crs) or mine grid (--local-grid), and that this is the right scene.</source>
<translation>Verifique o SRC deles (--crs) ou a malha da mina (--local-grid), e se esta é a cena certa.</translation>
</message>
<message>
<source>Choose one of its collections (--collection): {names}.</source>
<translation>Escolha uma de suas coleções (--collection): {names}.</translation>
</message>
<message>
<source>Choose where to assay next, or first.</source>
<translation>Escolhe onde fazer as próximas análises, ou as primeiras.</translation>
</message>
<message>
<source>Choosing versions that suit this QGIS</source>
<translation>Escolhendo versões adequadas a este QGIS</translation>
</message>
<message>
<source>Class</source>
<translation>Classe</translation>
</message>
<message>
<source>Clipping and raster calculators fill with zeros, so in a map from elsewhere they may be taken for ground without a grade. Turn this on if they are true grades.</source>
<translation>Recortes e calculadoras raster preenchem com zeros, por isso, em um mapa de outra origem, eles podem ser tomados por terreno sem teor. Ative se forem teores verdadeiros.</translation>
</message>
<message>
<source>Closed polylines, with a layer for each class, in the mine grid if one is given.</source>
<translation>Polilinhas fechadas, com uma camada por classe, na malha da mina, se informada.</translation>
</message>
<message>
<source>Cold blackbody (°C)</source>
<translation>Corpo negro frio (°C)</translation>
</message>
<message>
<source>Collars</source>
<translation>Bocas dos furos</translation>
</message>
<message>
<source>Collection</source>
<translation>Coleção</translation>
</message>
<message>
<source>Colour the map in classes, such as 20,25,30.5. Without them it is continuous.</source>
<translation>Colore o mapa em classes, como 20,25,30.5. Sem elas, a legenda é contínua.</translation>
</message>
<message>
<source>Column of east (x)</source>
<translation>Coluna do leste (x)</translation>
</message>
<message>
<source>Column of north (y)</source>
<translation>Coluna do norte (y)</translation>
</message>
<message>
<source>Column of the lines' widths</source>
<translation>Coluna das larguras das linhas</translation>
</message>
<message>
<source>Compare learners and inputs</source>
<translation>Comparar algoritmos e entradas</translation>
</message>
<message>
<source>Component</source>
<translation>Componente</translation>
</message>
<message>
<source>Components</source>
<translation>Componentes</translation>
</message>
<message>
<source>Confidence of meeting each limit</source>
<translation>Confiança de atender a cada restrição</translation>
</message>
<message>
<source>Contained {label} (t)</source>
<translation>{label} contido (t)</translation>
</message>
<message>
<source>Contouring the assays (kriging)</source>
<translation>Interpolação das análises (krigagem)</translation>
</message>
<message>
<source>Control points of a mine grid</source>
<translation>Pontos de controle da malha da mina</translation>
</message>
<message>
<source>Coordinates: {crs}</source>
<translation>Coordenadas: {crs}</translation>
</message>
<message>
<source>Corner of a five-point pattern</source>
<translation>Canto de um arranjo de cinco pontos</translation>
</message>
<message>
<source>Correct the detectors</source>
<translation>Corrigir os detectores</translation>
</message>
<message>
<source>Correlate spectra with a grade</source>
<translation>Correlacionar espectros com um teor</translation>
</message>
<message>
<source>Correlation (r)</source>
<translation>Correlação (r)</translation>
</message>
<message>
<source>Correlation by wavelength</source>
<translation>Correlação por comprimento de onda</translation>
</message>
<message>
<source>Correlation of the sources' errors</source>
<translation>Correlação dos erros das origens</translation>
</message>
<message>
<source>Correlation of {target} with the spectra</source>
<translation>Correlação de {target} com os espectros</translation>
</message>
<message>
<source>Correlation report</source>
<translation>Relatório de correlação</translation>
</message>
<message>
<source>Correlation threshold</source>
<translation>Limiar de correlação</translation>
</message>
<message>
<source>Correlation with {grade}</source>
<translation>Correlação com {grade}</translation>
</message>
<message>
<source>Cost column</source>
<translation>Coluna de custo</translation>
</message>
<message>
<source>Cost of lost ore</source>
<translation>Custo do minério perdido</translation>
</message>
<message>
<source>Cost of milled waste</source>
<translation>Custo do estéril processado</translation>
</message>
<message>
<source>Could not read from {host}: {cause}.</source>
<translation>Não foi possível ler de {host}: {cause}.</translation>
</message>
<message>
<source>Covariates</source>
<translation>Covariáveis</translation>
</message>
<message>
<source>Cross-validated on {count} samples, by {inputs}: RMSE {rmse}, R² {r2:.2f}.</source>
<translation>Validação cruzada em {count} amostras, por {inputs}: RMSE {rmse}, R² {r2:.2f}.</translation>
</message>
<message>
<source>Cumulative (%)</source>
<translation>Acumulado (%)</translation>
</message>
<message>
<source>Cumulative share</source>
<translation>Fração acumulada</translation>
</message>
<message>
<source>Cut-off</source>
<translation>Teor de corte</translation>
</message>
<message>
<source>Cut-off grade</source>
<translation>Teor de corte</translation>
</message>
<message>
<source>D&amp;P files, tables, or folders of them.</source>
<translation>Arquivos D&amp;P, tabelas ou pastas que os contenham.</translation>
</message>
<message>
<source>Darker than any ore, so check their scale</source>
<translation>Mais escuras que qualquer minério; verifique a escala</translation>
</message>
<message>
<source>Data row {row} has values but no wavelength. Mend it.</source>
<translation>A linha de dados {row} tem valores, mas não comprimento de onda. Corrija-a.</translation>
</message>
<message>
<source>Data row {row} reads '{text:.60}', where {count} numbers belong. Mend it, or copy the file again from its source.</source>
<translation>A linha de dados {row} contém '{text:.60}', onde deveria haver {count} números. Corrija-a ou copie o arquivo novamente da origem.</translation>
</message>
<message>
<source>Date</source>
<translation>Data</translation>
</message>
<message>
<source>Date of each pixel</source>
<translation>Data de cada pixel</translation>
</message>
<message>
<source>Date to show</source>
<translation>Data a mostrar</translation>
</message>
<message>
<source>Decisions</source>
<translation>Decisões</translation>
</message>
<message>
<source>Default network (after Xu et al. 2023)</source>
<translation>Rede padrão (segundo Xu et al. 2023)</translation>
</message>
<message>
<source>Default network and trees (slower to map)</source>
<translation>Rede padrão e árvores (mapeamento mais lento)</translation>
</message>
<message>
<source>Demo: a simulated mine</source>
<translation>Demonstração: uma mina simulada</translation>
</message>
<message>
<source>Density (t/m3)</source>
<translation>Densidade (t/m3)</translation>
</message>
<message>
<source>Density column</source>
<translation>Coluna de densidade</translation>
</message>
<message>
<source>Depths of a composite</source>
<translation>Profundidades de um composto</translation>
</message>
<message>
<source>Dig blocks</source>
<translation>Blocos de lavra</translation>
</message>
<message>
<source>Dig lines</source>
<translation>Linhas de lavra</translation>
</message>
<message>
<source>Dig lines report</source>
<translation>Relatório das linhas de lavra</translation>
</message>
<message>
<source>Dig polygons</source>
<translation>Polígonos de lavra</translation>
</message>
<message>
<source>Dilution</source>
<translation>Diluição</translation>
</message>
<message>
<source>Distance to the nearest sample (m)</source>
<translation>Distância à amostra mais próxima (m)</translation>
</message>
<message>
<source>Doubt</source>
<translation>Dúvida</translation>
</message>
<message>
<source>Download what is missing into the QGIS profile. Only inside QGIS.</source>
<translation>Baixa o que falta para o perfil do QGIS. Só dentro do QGIS.</translation>
</message>
<message>
<source>Downloads the pit on its clear dates, learns the grade from the assays, and maps the latest date. Choose dates round those of the assays, and a lasting folder, so that the next run fetches only what is new. The site's outline is sent to the catalogue, as the rectangle round it.</source>
<translation>Baixa as cenas da cava nas datas em que está limpa, aprende o teor com as análises e mapeia a data mais recente. Escolha datas em torno das datas das análises e uma pasta permanente, para que a próxima execução baixe só o que for novo. O contorno do local é enviado ao catálogo, na forma do retângulo que o envolve.</translation>
</message>
<message>
<source>Downwelling</source>
<translation>Radiância descendente</translation>
</message>
<message>
<source>Draw dig lines</source>
<translation>Traçar linhas de lavra</translation>
</message>
<message>
<source>Drawing</source>
<translation>Desenho</translation>
</message>
<message>
<source>Dry powder in a dish is not a mine's surface. The table is marked as measured in a laboratory, so that a model trained on it does not map a scene unless you insist.</source>
<translation>Pó seco em uma bandeja não é a superfície de uma mina. A tabela é marcada como medida em laboratório, para que um modelo treinado com ela só mapeie uma cena se você insistir.</translation>
</message>
<message>
<source>Each D&amp;P .sam file needs a .cbb, .wbb and .dwr in its folder. Model 102 files are tested; Turbo FT files are untested. In a table, the spectra named 'cold', 'warm' and 'plate' calibrate the rest. A table of radiance in W/m2/sr/um needs only 'plate' or 'downwelling'.</source>
<translation>Cada arquivo .sam da D&amp;P precisa de um .cbb, um .wbb e um .dwr na mesma pasta. Arquivos do Model 102 foram testados; os do Turbo FT, não. Em uma tabela, os espectros chamados 'cold', 'warm' e 'plate' calibram os demais. Uma tabela de radiância em W/m2/sr/um só precisa de 'plate' ou 'downwelling'.</translation>
</message>
<message>
<source>Each of these names stands for several holes, which are told apart by place: {ids}.</source>
<translation>Cada um destes nomes designa vários furos, que são distinguidos pela posição: {ids}.</translation>
</message>
<message>
<source>Each product of two bands against {target}, over {count} samples. Dots mark the peaks of the best ranges.</source>
<translation>Cada produto de duas bandas contra {target}, em {count} amostras. Os pontos marcam os picos das melhores faixas.</translation>
</message>
<message>
<source>Each sample used, with its fold, held-out prediction and residual.</source>
<translation>Cada amostra usada, com sua partição, predição quando retida e resíduo.</translation>
</message>
<message>
<source>Each sample, as predicted without it. The band shows the usual bounds.</source>
<translation>Cada amostra, prevista sem ela. A faixa mostra os limites usuais.</translation>
</message>
<message>
<source>Each score's mean, standard deviation and percentiles.</source>
<translation>Média, desvio padrão e percentis de cada métrica.</translation>
</message>
<message>
<source>Earlier assays are left out. A date such as 2024-03-18; if not set, that of the map's scene.</source>
<translation>As análises anteriores ficam de fora. Uma data como 2024-03-18; se não definido, a da cena do mapa.</translation>
</message>
<message>
<source>Earlier grade map</source>
<translation>Mapa de teores anterior</translation>
</message>
<message>
<source>Earlier scene</source>
<translation>Cena anterior</translation>
</message>
<message>
<source>Earlier scene, as a folder or downloaded product</source>
<translation>Cena anterior, como pasta ou produto baixado</translation>
</message>
<message>
<source>East (m)</source>
<translation>Leste (m)</translation>
</message>
<message>
<source>Elevation</source>
<translation>Cota</translation>
</message>
<message>
<source>Elevation model (DEM)</source>
<translation>Modelo digital de elevação (MDE)</translation>
</message>
<message>
<source>Emissivity</source>
<translation>Emissividade</translation>
</message>
<message>
<source>Error of a map from elsewhere (RMSE)</source>
<translation>Erro de um mapa externo (RMSE)</translation>
</message>
<message>
<source>Even with its brightness matched, {name} moves the grades at the model's samples by {error:.2g} (RMS), where {most:.2g} is the most that leaves them of use. Haze or wet ground is too patchy, or most of the ground has changed. Choose another date, train a model on this one, or take it as it stands (--no-match-brightness).</source>
<translation>Mesmo com o brilho ajustado, {name} move os teores nas amostras do modelo em {error:.2g} (RMS), e {most:.2g} é o máximo que os deixa úteis. A névoa ou a umidade é irregular demais, ou a maior parte do terreno mudou. Escolha outra data, treine um modelo nesta ou use-a como está (--no-match-brightness).</translation>
</message>
<message>
<source>Every assay, with the map's grade and error there.</source>
<translation>Todas as análises, com o teor e o erro do mapa no ponto.</translation>
</message>
<message>
<source>Every point comes out, in order, with its own columns, a status (used, outside the scene, no position, or masked and why) and reflectance from 0 to 1. Train a model on the result.</source>
<translation>Todos os pontos saem, em ordem, com suas colunas, uma situação (usado, fora da cena, sem posição, ou mascarado e por quê) e a reflectância de 0 a 1. Treine um modelo com o resultado.</translation>
</message>
<message>
<source>Every point, with its status and reflectance.</source>
<translation>Todos os pontos, com situação e reflectância.</translation>
</message>
<message>
<source>Every polygon comes out, in order, with its mean grade and 90 % bounds, its chance of being ore, and the likelier call. Its class is ore or waste only if the bounds agree; else it is uncertain, and the reason is given.</source>
<translation>Todos os polígonos saem, em ordem, com o teor médio e os limites de 90 %, a probabilidade de ser minério e a decisão mais provável. A classe só é minério ou estéril se os limites concordarem; senão, é incerta, e o motivo é informado.</translation>
</message>
<message>
<source>Every row with its own columns, and its principal components.</source>
<translation>Todas as linhas, com suas colunas e seus componentes principais.</translation>
</message>
<message>
<source>Every row with its own columns, and its reflectance in each band.</source>
<translation>Todas as linhas, com suas colunas e a reflectância em cada banda.</translation>
</message>
<message>
<source>Every row with its own columns, and its spectrum after all steps but PCA.</source>
<translation>Todas as linhas, com suas colunas e o espectro após todas as etapas, exceto a PCA.</translation>
</message>
<message>
<source>Every source, with the tonnes to take as take_t.</source>
<translation>Todas as origens, com as toneladas a retirar em take_t.</translation>
</message>
<message>
<source>Every spectrum has too wide a gap. Trim off the gaps' range.</source>
<translation>Todos os espectros têm uma lacuna larga demais. Recorte a faixa das lacunas.</translation>
</message>
<message>
<source>Existing model</source>
<translation>Modelo existente</translation>
</message>
<message>
<source>Existing samples</source>
<translation>Amostras existentes</translation>
</message>
<message>
<source>Expected ore loss: {loss:.1f} % of the ore lies in waste polygons. Expected dilution: {dilution:.1f} % of the ore polygons is waste. Both are of the graded ground. The lines weigh lost ore against milled waste as {lost:g} to {milled:g}.</source>
<translation>Perda de minério esperada: {loss:.1f} % do minério está em polígonos de estéril. Diluição esperada: {dilution:.1f} % dos polígonos de minério é estéril. Ambas se referem ao terreno com teor. As linhas ponderam o minério perdido e o estéril processado na razão de {lost:g} para {milled:g}.</translation>
</message>
<message>
<source>Experiment: ELM with a particle swarm (PSO)</source>
<translation>Experimento: ELM com enxame de partículas (PSO)</translation>
</message>
<message>
<source>Experiment: ELM with the modified sparrow search (MSSA)</source>
<translation>Experimento: ELM com a busca de pardais modificada (MSSA)</translation>
</message>
<message>
<source>Experiment: ELM with the sparrow search (SSA)</source>
<translation>Experimento: ELM com a busca de pardais (SSA)</translation>
</message>
<message>
<source>Experiment: MSSA-BNVTELM as Xu et al. (2023) print it</source>
<translation>Experimento: MSSA-BNVTELM como publicado por Xu et al. (2023)</translation>
</message>
<message>
<source>Experiment: one random layer (ELM)</source>
<translation>Experimento: uma camada aleatória (ELM)</translation>
</message>
<message>
<source>Experiment: two random layers (VTELM)</source>
<translation>Experimento: duas camadas aleatórias (VTELM)</translation>
</message>
<message>
<source>Experiments</source>
<translation>Experimentos</translation>
</message>
<message>
<source>Extent</source>
<translation>Extensão</translation>
</message>
<message>
<source>Extract reflectance at points</source>
<translation>Extrair reflectância em pontos</translation>
</message>
<message>
<source>Extrapolated grades are kept and not marked, so the error may be far larger.</source>
<translation>Os teores extrapolados são mantidos e não marcados, e o erro pode ser muito maior.</translation>
</message>
<message>
<source>Extrapolated, or without a grade</source>
<translation>Extrapolado, ou sem teor</translation>
</message>
<message>
<source>Fell by more than the error</source>
<translation>Caiu mais que o erro</translation>
</message>
<message>
<source>Fetch scenes</source>
<translation>Baixar cenas</translation>
</message>
<message>
<source>Fetched scenes</source>
<translation>Cenas baixadas</translation>
</message>
<message>
<source>Fetching {date}</source>
<translation>Baixando {date}</translation>
</message>
<message>
<source>File</source>
<translation>Arquivo</translation>
</message>
<message>
<source>Files without spectra</source>
<translation>Arquivos sem espectros</translation>
</message>
<message>
<source>Files, or folders, which are searched with their subfolders.</source>
<translation>Arquivos ou pastas; a busca inclui as subpastas.</translation>
</message>
<message>
<source>Find the clear satellite scenes of a pit, and download only the pit.</source>
<translation>Encontra as cenas de satélite limpas de uma cava e baixa só a área da cava.</translation>
</message>
<message>
<source>Find the thermal emissivity of samples, from D&amp;P spectrometer files or from tables.</source>
<translation>Obtém a emissividade termal de amostras, a partir de arquivos de espectrômetro D&amp;P ou de tabelas.</translation>
</message>
<message>
<source>Find the tonnes to take from each block or stockpile to meet a tonnage and its limits.</source>
<translation>Calcula as toneladas a retirar de cada bloco ou pilha de estoque para atender a uma tonelagem e às suas restrições.</translation>
</message>
<message>
<source>First date</source>
<translation>Data inicial</translation>
</message>
<message>
<source>First day that counts</source>
<translation>Primeiro dia considerado</translation>
</message>
<message>
<source>Fitted with the spectra, with a range of {range:.0f} m.</source>
<translation>Ajustada com os espectros, com alcance de {range:.0f} m.</translation>
</message>
<message>
<source>Fitting on all {count} samples</source>
<translation>Ajustando com todas as {count} amostras</translation>
</message>
<message>
<source>Five-point pattern</source>
<translation>Arranjo de cinco pontos</translation>
</message>
<message>
<source>Fixed range of the legend</source>
<translation>Intervalo fixo da legenda</translation>
</message>
<message>
<source>Flags</source>
<translation>Alertas</translation>
</message>
<message>
<source>Flattery</source>
<translation>Otimismo</translation>
</message>
<message>
<source>Fold {number}</source>
<translation>Partição {number}</translation>
</message>
<message>
<source>Folder</source>
<translation>Pasta</translation>
</message>
<message>
<source>Folder of scenes</source>
<translation>Pasta de cenas</translation>
</message>
<message>
<source>Folder of scenes, or downloaded product</source>
<translation>Pasta de cenas ou produto baixado</translation>
</message>
<message>
<source>For 'map' and 'predict'.</source>
<translation>Para 'map' e 'predict'.</translation>
</message>
<message>
<source>For a DEM, where the scene states none: degrees above the horizon, and clockwise from true north, such as 48 159.</source>
<translation>Para um MDE, quando a cena não os informa: graus acima do horizonte e no sentido horário a partir do norte verdadeiro, como 48 159.</translation>
</message>
<message>
<source>For a first look, before there are any assays, it also writes the scene in true colour, and an iron-oxide index: red over blue. The index is uncalibrated and is no grade. It rises with red oxides, in soil too, and misses magnetite.</source>
<translation>Para um primeiro exame, antes de haver análises, também grava a cena em cor verdadeira e um índice de óxidos de ferro: vermelho sobre azul. O índice não é calibrado e não é um teor. Ele sobe com os óxidos vermelhos, inclusive no solo, e não detecta magnetita.</translation>
</message>
<message>
<source>For any other sensor: each band's centre in nm, in order, and its width if you know it, such as 475/32,560/27,668/14. A dash skips one.</source>
<translation>Para qualquer outro sensor: o centro de cada banda em nm, em ordem, e sua largura, se conhecida, como 475/32,560/27,668/14. Um hífen pula uma banda.</translation>
</message>
<message>
<source>For mapping other dates.</source>
<translation>Para mapear outras datas.</translation>
</message>
<message>
<source>For points and polygons in a mine's own grid: two or more points, each with local_x and local_y, and its place on the map as x, y and crs.</source>
<translation>Para pontos e polígonos na malha local da mina: dois ou mais pontos, cada um com local_x e local_y, e sua posição no mapa como x, y e crs.</translation>
</message>
<message>
<source>For samples without their own, in a column temperature_c or temperature_k of the assays or the table. If empty, it is estimated.</source>
<translation>Para amostras sem temperatura própria em uma coluna temperature_c ou temperature_k das análises ou da tabela. Se vazia, é estimada.</translation>
</message>
<message>
<source>For tables whose headers and numbers leave it in doubt.</source>
<translation>Para tabelas cujos cabeçalhos e números deixam dúvida.</translation>
</message>
<message>
<source>From (nm)</source>
<translation>De (nm)</translation>
</message>
<message>
<source>From 0.5 to 0.999. Keeps the blend far enough inside the limits, by the sources' bounds. If not set, only its expected grades meet them.</source>
<translation>De 0.5 a 0.999. Mantém o blend com folga suficiente dentro das restrições, segundo os limites de 90 % das origens. Se não definido, só os teores esperados as atendem.</translation>
</message>
<message>
<source>From and to, such as 0,12: each hole counts by its mean between them, weighted by length. If not set: by its top interval.</source>
<translation>De e até, como 0,12: cada furo conta pela sua média entre elas, ponderada pelo comprimento. Se não definido: pelo intervalo do topo.</translation>
</message>
<message>
<source>From edge to edge, for the lines that have no width of their own.</source>
<translation>De borda a borda, para as linhas sem largura própria.</translation>
</message>
<message>
<source>From held-out samples</source>
<translation>A partir das amostras retidas</translation>
</message>
<message>
<source>From the map</source>
<translation>A partir do mapa</translation>
</message>
<message>
<source>Full scale</source>
<translation>Fundo de escala</translation>
</message>
<message>
<source>Fusion</source>
<translation>Fusão</translation>
</message>
<message>
<source>Give a grade map (--grade), assays (--points), or both.</source>
<translation>Informe um mapa de teores (--grade), análises (--points) ou ambos.</translation>
</message>
<message>
<source>Give at least one limit (--limits), such as 'TFe_pct&gt;=30'.</source>
<translation>Informe ao menos uma restrição (--limits), como 'TFe_pct&gt;=30'.</translation>
</message>
<message>
<source>Give at most {most} cut-offs (--legend-cutoffs).</source>
<translation>Informe no máximo {most} teores de corte (--legend-cutoffs).</translation>
</message>
<message>
<source>Give each pixel five points: its centre, and halfway to each corner.</source>
<translation>Dá cinco pontos a cada pixel: o centro e a meio caminho de cada canto.</translation>
</message>
<message>
<source>Give each row of a table a grade, with 90 % bounds.</source>
<translation>Atribui um teor a cada linha de uma tabela, com limites de 90 %.</translation>
</message>
<message>
<source>Give the data file that {name} describes, in its place.</source>
<translation>Em vez de {name}, informe o arquivo de dados que ele descreve.</translation>
</message>
<message>
<source>Give the legend cut-offs (--legend-cutoffs) or a fixed range (--legend-range), not both. Classes are already the same on every date.</source>
<translation>Dê à legenda teores de corte (--legend-cutoffs) ou um intervalo fixo (--legend-range), não ambos. As classes já são as mesmas em todas as datas.</translation>
</message>
<message>
<source>Give the pit's outline (--area) or the assays (--points).</source>
<translation>Informe o contorno da cava (--area) ou as análises (--points).</translation>
</message>
<message>
<source>Give the pit's outline or the assays, and a span of dates. Each date on which the pit itself is clear becomes one reflectance stack. Give the folder to the other tools as their scene. A second run into the same folder fetches only what is missing.</source>
<translation>Informe o contorno da cava ou as análises, e um período. Cada data em que a própria cava está limpa vira uma pilha de reflectância. Informe a pasta como cena nas outras ferramentas. Uma segunda execução na mesma pasta baixa só o que falta.</translation>
</message>
<message>
<source>Give the tonnes wanted (--tonnes).</source>
<translation>Informe a tonelagem desejada (--tonnes).</translation>
</message>
<message>
<source>Give the wavelengths (--wavelengths) of {name} in this order: {bands}.</source>
<translation>Informe os comprimentos de onda (--wavelengths) de {name} nesta ordem: {bands}.</translation>
</message>
<message>
<source>Gold plate (°C)</source>
<translation>Placa de ouro (°C)</translation>
</message>
<message>
<source>Gold plate's emissivity</source>
<translation>Emissividade da placa de ouro</translation>
</message>
<message>
<source>Grade</source>
<translation>Teor</translation>
</message>
<message>
<source>Grade classes at these cut-offs</source>
<translation>Classes de teor nestes teores de corte</translation>
</message>
<message>
<source>Grade dig blocks</source>
<translation>Estimar teores dos blocos de lavra</translation>
</message>
<message>
<source>Grade dig blocks, stockpiles or tailings cells, and call them ore or waste.</source>
<translation>Estima o teor de blocos de lavra, pilhas de estoque ou células de rejeito e os classifica como minério ou estéril.</translation>
</message>
<message>
<source>Grade map</source>
<translation>Mapa de teores</translation>
</message>
<message>
<source>Grade maps</source>
<translation>Mapas de teores</translation>
</message>
<message>
<source>Grade to plot</source>
<translation>Teor para o gráfico</translation>
</message>
<message>
<source>Grade-tonnage curve</source>
<translation>Curva teor-tonelagem</translation>
</message>
<message>
<source>Graded blocks</source>
<translation>Blocos com teores</translation>
</message>
<message>
<source>Graded blocks to settle</source>
<translation>Blocos com teores a definir</translation>
</message>
<message>
<source>Graded blocks with tonnes, or any table with a column 'tonnes' and those that the limits name.</source>
<translation>Blocos com teores e tonelagem, ou qualquer tabela com uma coluna 'tonnes' e as citadas nas restrições.</translation>
</message>
<message>
<source>Ground to exclude</source>
<translation>Terreno a excluir</translation>
</message>
<message>
<source>Group column</source>
<translation>Coluna de grupos</translation>
</message>
<message>
<source>Guessing the mean</source>
<translation>Uso da média</translation>
</message>
<message>
<source>Heights of the pit as it was on the scene's date, on any grid. Cast shadow and slopes that the sun barely reaches are masked as shadow, and the rest corrected for their light.</source>
<translation>Altitudes da cava como estava na data da cena, em qualquer grade. A sombra projetada e os taludes que o sol mal alcança são mascarados como sombra, e o resto tem a iluminação corrigida.</translation>
</message>
<message>
<source>Held-out RMSE</source>
<translation>RMSE nas amostras retidas</translation>
</message>
<message>
<source>Held-out error; shorter is better. Very long bars are cut off.</source>
<translation>Erro nas amostras retidas; menor é melhor. Barras muito longas são cortadas.</translation>
</message>
<message>
<source>Held-out predictions of {learner} on {input}.</source>
<translation>Predições de {learner} com {input} nas amostras retidas.</translation>
</message>
<message>
<source>Hidden (%)</source>
<translation>Encoberto (%)</translation>
</message>
<message>
<source>Hidden layers</source>
<translation>Camadas ocultas</translation>
</message>
<message>
<source>Hold out whole groups, such as benches, holes or stockpiles.</source>
<translation>Retém grupos inteiros, como bancadas, furos ou pilhas de estoque.</translation>
</message>
<message>
<source>Holes are filled from {dates}.</source>
<translation>As lacunas são preenchidas com dados de {dates}.</translation>
</message>
<message>
<source>How a raster's numbers become reflectance. Products state their own.</source>
<translation>Como os números de um raster viram reflectância. Os produtos informam a própria escala.</translation>
</message>
<message>
<source>How many dates to keep. If not set: all that are clear enough.</source>
<translation>Quantas datas manter. Se não definido: todas as suficientemente limpas.</translation>
</message>
<message>
<source>How many pixels to pick.</source>
<translation>Quantos pixels escolher.</translation>
</message>
<message>
<source>How many splits.</source>
<translation>Quantas divisões.</translation>
</message>
<message>
<source>How the band columns store reflectance, where that is not from 0 to 1.</source>
<translation>Como as colunas de bandas armazenam a reflectância, quando não é de 0 a 1.</translation>
</message>
<message>
<source>Ids that did not match</source>
<translation>Ids sem correspondência</translation>
</message>
<message>
<source>If it is right, take it as it stands (--no-match-brightness).</source>
<translation>Se estiver certa, use-a como está (--no-match-brightness).</translation>
</message>
<message>
<source>If not set: all that apply.</source>
<translation>Se não definido: todos os que se aplicam.</translation>
</message>
<message>
<source>If not set: the column 'width', if there is one.</source>
<translation>Se não definido: a coluna 'width', se houver.</translation>
</message>
<message>
<source>If not set: the unit that it states, or else that of its CRS.</source>
<translation>Se não definido: a unidade que ele informa ou, na falta dela, a do seu SRC.</translation>
</message>
<message>
<source>If not set: those of Xu et al. (2023) and the default or, with thermal spectra, those of Bao et al. (2022).</source>
<translation>Se não definido: os de Xu et al. (2023) e o padrão ou, com espectros termais, os de Bao et al. (2022).</translation>
</message>
<message>
<source>Imagery beneath it</source>
<translation>Imagem de fundo</translation>
</message>
<message>
<source>Import spectra</source>
<translation>Importar espectros</translation>
</message>
<message>
<source>Imported spectra</source>
<translation>Espectros importados</translation>
</message>
<message>
<source>Imports spectrometer files, learns from the samples that have assays, and gives every sample a grade with bounds. Judge the model by its report: it has already seen the assayed samples.</source>
<translation>Importa arquivos de espectrômetro, aprende com as amostras que têm análises e dá a cada amostra um teor com limites. Julgue o modelo pelo relatório: ele já viu as amostras analisadas.</translation>
</message>
<message>
<source>In the column '{column}' of {table}, {text} may be {one} or {other}. Write the dates with the year first, as in {one}.</source>
<translation>Na coluna '{column}' de {table}, {text} pode ser {one} ou {other}. Escreva as datas com o ano primeiro, como em {one}.</translation>
</message>
<message>
<source>In the column '{column}', these are no dates: {texts}.</source>
<translation>Na coluna '{column}', estes valores não são datas: {texts}.</translation>
</message>
<message>
<source>In the limits (--limits), '{value}' could be read in two ways. Write it with a decimal point, or without the comma.</source>
<translation>Nas restrições (--limits), '{value}' pode ser lido de duas formas. Escreva-o com ponto decimal ou sem a vírgula.</translation>
</message>
<message>
<source>In the recipe, '{step}' comes too late. End with correlation, then pca, each at most once.</source>
<translation>Na receita, '{step}' vem tarde demais. Termine com correlation e depois pca, cada uma no máximo uma vez.</translation>
</message>
<message>
<source>In these holes, the assayed part of the depth stands for all of it: {ids}.</source>
<translation>Nestes furos, a parte analisada da profundidade representa o todo: {ids}.</translation>
</message>
<message>
<source>In {name}, data row {row} has more cells than the header. If numbers have decimal commas, separate the columns with semicolons.</source>
<translation>Em {name}, a linha de dados {row} tem mais células que o cabeçalho. Se os números têm vírgula decimal, separe as colunas com ponto e vírgula.</translation>
</message>
<message>
<source>In {name}, shade is masked for a sun {elevation:.1f}° high at an azimuth of {azimuth:.1f}°. About {share:.0f} % of the brightness follows the slopes' light, and is corrected for it.</source>
<translation>Em {name}, a sombra é mascarada para um sol a {elevation:.1f}° de elevação e azimute de {azimuth:.1f}°. Cerca de {share:.0f} % do brilho acompanha a iluminação dos taludes e é corrigido desse efeito.</translation>
</message>
<message>
<source>In {name}, the slopes that should face the sun are the darker ones. Check the sun's azimuth (--sun), and that the DEM (--dem) holds heights, not depths.</source>
<translation>Em {name}, os taludes que deveriam estar voltados para o sol são os mais escuros. Verifique o azimute do sol (--sun) e se o MDE (--dem) contém altitudes, e não profundidades.</translation>
</message>
<message>
<source>In {name}, {changed} of {count} samples have changed more than the light explains. Check that they were mined: haze or wet ground over part of a scene looks the same, and there the bounds do not hold.</source>
<translation>Em {name}, {changed} de {count} amostras mudaram mais do que a luz explica. Confira se foram lavradas: névoa ou umidade em parte da cena tem o mesmo aspecto, e ali os limites não valem.</translation>
</message>
<message>
<source>In {table}, '{value}' (column {name}, row {row}) could have a decimal comma or a thousands comma. Write it with a decimal point, or without the comma.</source>
<translation>Em {table}, a vírgula de '{value}' (coluna {name}, linha {row}) pode ser decimal ou de milhar. Escreva o valor com ponto decimal ou sem a vírgula.</translation>
</message>
<message>
<source>In {table}, coordinates near {x:.0f}, {y:.0f} are not degrees. Set their true CRS (--crs).</source>
<translation>Em {table}, as coordenadas perto de {x:.0f}, {y:.0f} não são graus. Defina o SRC verdadeiro (--crs).</translation>
</message>
<message>
<source>In {table}, latitudes near {y:g} are impossible: the axes look swapped. Name the columns of east (--x-column) and north (--y-column).</source>
<translation>Em {table}, latitudes perto de {y:g} são impossíveis: os eixos parecem trocados. Indique as colunas do leste (--x-column) e do norte (--y-column).</translation>
</message>
<message>
<source>In {table}, the band '{name}' has a cell that is no number, a repeated wavelength or no response. Mend it.</source>
<translation>Em {table}, a banda '{name}' tem uma célula não numérica, um comprimento de onda repetido ou nenhuma resposta. Corrija-a.</translation>
</message>
<message>
<source>In {table}, the columns from {low:g} to {high:g} could be nm or wavenumbers. Add the unit to a header, such as '{high:g} cm-1' or '{high:g} nm'.</source>
<translation>Em {table}, as colunas de {low:g} a {high:g} podem ser nm ou números de onda. Acrescente a unidade a um cabeçalho, como '{high:g} cm-1' ou '{high:g} nm'.</translation>
</message>
<message>
<source>In {table}, {column} runs from {low:g} to {high:g}, which leaves its unit in doubt. Name the column '{label} (fraction)', '{label} (%)' or '{label} (ppm)', and give all its rows in that unit.</source>
<translation>Em {table}, {column} vai de {low:g} a {high:g}, o que deixa sua unidade em dúvida. Nomeie a coluna '{label} (fraction)', '{label} (%)' ou '{label} (ppm)', e dê todas as linhas nessa unidade.</translation>
</message>
<message>
<source>Input</source>
<translation>Entrada</translation>
</message>
<message>
<source>Install missing packages</source>
<translation>Instalar pacotes ausentes</translation>
</message>
<message>
<source>Installing {packages}</source>
<translation>Instalando {packages}</translation>
</message>
<message>
<source>Intervals overlap in these holes, and are averaged there: {ids}.</source>
<translation>Há intervalos sobrepostos nestes furos, e ali foi tirada a média: {ids}.</translation>
</message>
<message>
<source>Iron-oxide index, uncalibrated</source>
<translation>Índice de óxidos de ferro, não calibrado</translation>
</message>
<message>
<source>It cannot be read: {cause}.</source>
<translation>Não pode ser lido: {cause}.</translation>
</message>
<message>
<source>It could belong to any of {names}. Give its {suffix} file its name, or put each calibration with its samples in a folder of their own.</source>
<translation>Pode pertencer a qualquer um de {names}. Dê o mesmo nome ao seu arquivo {suffix}, ou ponha cada calibração com suas amostras em uma pasta própria.</translation>
</message>
<message>
<source>It describes the bands of other files.</source>
<translation>Descreve as bandas de outros arquivos.</translation>
</message>
<message>
<source>It does not begin as a D&amp;P file does. Copy it again from its source.</source>
<translation>Não começa como um arquivo D&amp;P. Copie-o novamente da origem.</translation>
</message>
<message>
<source>It does not begin as an ASD file does. Copy it again from its source.</source>
<translation>Não começa como um arquivo ASD. Copie-o novamente da origem.</translation>
</message>
<message>
<source>It does not say how its numbers become reflectance.</source>
<translation>Não informa como converter seus números em reflectância.</translation>
</message>
<message>
<source>It has</source>
<translation>Tem</translation>
</message>
<message>
<source>It has neither columns headed by wavelengths nor a column named 'wavelength'.</source>
<translation>Não tem colunas com comprimentos de onda no cabeçalho nem uma coluna chamada 'wavelength'.</translation>
</message>
<message>
<source>It has no data below its header. Copy it again from its source.</source>
<translation>Não tem dados abaixo do cabeçalho. Copie-o novamente da origem.</translation>
</message>
<message>
<source>It has no usable bands from {low:g} to {high:g} nm. Check the wavelengths' unit, and that the two blackbodies differ.</source>
<translation>Não tem bandas utilizáveis de {low:g} a {high:g} nm. Verifique a unidade dos comprimentos de onda e se os dois corpos negros diferem.</translation>
</message>
<message>
<source>It has no values. Measure it again.</source>
<translation>Não tem valores. Meça novamente.</translation>
</message>
<message>
<source>It has only one blackbody. Name one 'cold' and the other 'warm'.</source>
<translation>Tem só um corpo negro. Nomeie um 'cold' e o outro 'warm'.</translation>
</message>
<message>
<source>It has wavelengths but no values.</source>
<translation>Tem comprimentos de onda, mas não valores.</translation>
</message>
<message>
<source>It holds {quantity}, and the others {wanted}. Import it on its own.</source>
<translation>Contém {quantity}, e os outros, {wanted}. Importe-o separadamente.</translation>
</message>
<message>
<source>It holds {what}, not reflectance. Export reflectance, measured against a white reference.</source>
<translation>Contém {what}, não reflectância. Exporte a reflectância, medida contra uma referência branca.</translation>
</message>
<message>
<source>It is a white reference.</source>
<translation>É uma referência branca.</translation>
</message>
<message>
<source>It is added to the scenes. Pick a product's zip, tar or metadata file, or type or drop the path of a folder.</source>
<translation>É acrescentado às cenas. Escolha o zip, o tar ou o arquivo de metadados de um produto, ou digite ou arraste o caminho de uma pasta.</translation>
</message>
<message>
<source>It is cut short. Copy it again from its source.</source>
<translation>Está truncado. Copie-o novamente da origem.</translation>
</message>
<message>
<source>It is empty. Copy it again from its source.</source>
<translation>Está vazio. Copie-o novamente da origem.</translation>
</message>
<message>
<source>It is neither Sentinel-2 nor Landsat.</source>
<translation>Não é Sentinel-2 nem Landsat.</translation>
</message>
<message>
<source>It is neither a D&amp;P sample (.sam) nor a table.</source>
<translation>Não é uma amostra D&amp;P (.sam) nem uma tabela.</translation>
</message>
<message>
<source>It is no valid STAC item.</source>
<translation>Não é um item STAC válido.</translation>
</message>
<message>
<source>It is not a file, or it is a link to one that is gone.</source>
<translation>Não é um arquivo, ou é um link para um que não existe mais.</translation>
</message>
<message>
<source>It is of another sensor than the others.</source>
<translation>É de um sensor diferente dos demais.</translation>
</message>
<message>
<source>It is text with hardly any numbers.</source>
<translation>É um texto quase sem números.</translation>
</message>
<message>
<source>It is the output of an earlier import. Name it to import it again.</source>
<translation>É a saída de uma importação anterior. Indique-o pelo nome para importá-lo de novo.</translation>
</message>
<message>
<source>It lacks bands that the others have.</source>
<translation>Faltam-lhe bandas que os demais têm.</translation>
</message>
<message>
<source>It lists no bands of reflectance.</source>
<translation>Não lista bandas de reflectância.</translation>
</message>
<message>
<source>It makes Sentinel-2, Landsat and hyperspectral scenes, 82 assays and the true grade from a model of mixed minerals. It then maps the grade, classes dig blocks, and maps the change to a second date, on which it runs the monthly routine: reconcile, train, map iron and silica, grade the blocks, draw dig lines and plan a blend. It also runs the laboratory workflows of Xu et al. (2023) and Bao et al. (2022) on simulated spectra.</source>
<translation>Gera cenas Sentinel-2, Landsat e hiperespectrais, 82 análises e o teor verdadeiro a partir de um modelo de mistura de minerais. Depois mapeia o teor, classifica blocos de lavra e mapeia a variação até uma segunda data, na qual executa a rotina mensal: reconciliar, treinar, mapear ferro e sílica, estimar os teores dos blocos, traçar linhas de lavra e planejar a blendagem. Também executa os fluxos de laboratório de Xu et al. (2023) e Bao et al. (2022) com espectros simulados.</translation>
</message>
<message>
<source>It needs samples, and a spectrum named 'plate' (the gold plate) or 'downwelling'.</source>
<translation>Precisa de amostras e de um espectro chamado 'plate' (a placa de ouro) ou 'downwelling'.</translation>
</message>
<message>
<source>It needs {name}. {cause}</source>
<translation>Precisa de {name}. {cause}</translation>
</message>
<message>
<source>It picks the pixels in an area that most enlarge the ground that can be mapped, and that span its spectra. They are kept apart, and off masked ground and edges. Give the samples or the model that you have; give neither for a first campaign.</source>
<translation>Escolhe os pixels de uma área que mais ampliam o terreno mapeável e que abrangem seus espectros. Eles ficam afastados entre si, do terreno mascarado e das bordas. Informe as amostras ou o modelo que você tem; para uma primeira campanha, nenhum dos dois.</translation>
</message>
<message>
<source>It reads SVC .sig, ASD binary and text, Spectral Evolution .sed, D&amp;P sets, ENVI, ECOSTRESS and USGS libraries, other programs' text exports, and tables with samples in rows or in columns. Wavelengths may be nm, um or wavenumbers, and values percent, fractions or absorbance.</source>
<translation>Lê SVC .sig, ASD binário e texto, Spectral Evolution .sed, conjuntos D&amp;P, bibliotecas ENVI, ECOSTRESS e USGS, exportações em texto de outros programas, e tabelas com amostras em linhas ou colunas. Os comprimentos de onda podem estar em nm, um ou números de onda, e os valores, em porcentagem, fração ou absorbância.</translation>
</message>
<message>
<source>It reads the scene under each point, learns from the spectra and the positions together, and maps the clear pixels that its validation speaks for, with 90 % bounds. Read the report's verdict before you use the map. If the model is unusable or the assays seem misplaced, it stops and leaves the report. Of several assay columns, only the first stops it; another that is unusable gets its report and no map.</source>
<translation>Lê a cena sob cada ponto, aprende com os espectros e as posições juntos e mapeia os pixels limpos que a validação abrange, com limites de 90 %. Leia o parecer do relatório antes de usar o mapa. Se o modelo for inutilizável ou as análises parecerem deslocadas, para e deixa o relatório. Havendo várias colunas de análises, só a primeira causa a parada; outra que seja inutilizável recebe o relatório, mas não o mapa.</translation>
</message>
<message>
<source>It refuses every search. Give the address of a STAC API (--catalogue).</source>
<translation>Ele recusa todas as buscas. Informe o endereço de uma API STAC (--catalogue).</translation>
</message>
<message>
<source>Items left out: {count}. {reason}</source>
<translation>Itens excluídos: {count}. {reason}</translation>
</message>
<message>
<source>Iteration</source>
<translation>Iteração</translation>
</message>
<message>
<source>Its RMSE was given as {rmse:.3g}.</source>
<translation>O RMSE informado foi {rmse:.3g}.</translation>
</message>
<message>
<source>Its assays lie in too few of the other targets' folds, so it has its own.</source>
<translation>Suas análises caem em muito poucas das partições das outras variáveis-alvo, por isso ela tem partições próprias.</translation>
</message>
<message>
<source>Its bands differ from those of {name}. Measure both alike.</source>
<translation>Suas bandas diferem das de {name}. Meça ambos do mesmo modo.</translation>
</message>
<message>
<source>Its bands hold nothing of the site.</source>
<translation>Suas bandas não contêm nada do local.</translation>
</message>
<message>
<source>Its error is unknown.</source>
<translation>Seu erro é desconhecido.</translation>
</message>
<message>
<source>Its extension is not that of a spectrometer file or a table.</source>
<translation>A extensão não é de arquivo de espectrômetro nem de tabela.</translation>
</message>
<message>
<source>Its files have no web address (http or https), so they are not opened.</source>
<translation>Seus arquivos não têm endereço web (http ou https), por isso não são abertos.</translation>
</message>
<message>
<source>Its files lie in a bucket that charges the reader.</source>
<translation>Seus arquivos estão em um bucket que cobra de quem lê.</translation>
</message>
<message>
<source>Its folder has no {suffix} file, which the calibration needs.</source>
<translation>A pasta não tem o arquivo {suffix}, necessário à calibração.</translation>
</message>
<message>
<source>Its header is damaged. Copy it again from its source.</source>
<translation>O cabeçalho está danificado. Copie o arquivo novamente da origem.</translation>
</message>
<message>
<source>Its header, {name}, is damaged or incomplete ({cause}). Export the library again.</source>
<translation>O cabeçalho, {name}, está danificado ou incompleto ({cause}). Exporte a biblioteca novamente.</translation>
</message>
<message>
<source>Its header, {name}, is missing.</source>
<translation>Falta o cabeçalho, {name}.</translation>
</message>
<message>
<source>Its misfit is {rms:.2f} m (RMS): {points}.</source>
<translation>Seu resíduo é de {rms:.2f} m (RMS): {points}.</translation>
</message>
<message>
<source>Its radiance would make the sample {kelvin:.0f} K, which is not physically plausible. Give the blackbodies, or radiance in W/m2/sr/um.</source>
<translation>Pela radiância, a amostra estaria a {kelvin:.0f} K, o que não é fisicamente plausível. Informe os corpos negros ou a radiância em W/m2/sr/um.</translation>
</message>
<message>
<source>Its samples differ in wavelengths. Save each in its own file.</source>
<translation>As amostras têm comprimentos de onda diferentes. Salve cada uma em seu próprio arquivo.</translation>
</message>
<message>
<source>Its slopes may be wrong too: check that each pick is on safe ground.</source>
<translation>Suas declividades também podem estar erradas: verifique se cada ponto escolhido está em terreno seguro.</translation>
</message>
<message>
<source>Its spectra alone</source>
<translation>Só seus espectros</translation>
</message>
<message>
<source>Its title names no instrument of splib07: ASD, BECK, NIC4 or AVIRIS.</source>
<translation>O título não cita nenhum instrumento da splib07: ASD, BECK, NIC4 ou AVIRIS.</translation>
</message>
<message>
<source>Its values lie around {level:.3g}, so they are not {quantity}. Check the white reference, and that the file holds neither counts nor radiance.</source>
<translation>Os valores ficam em torno de {level:.3g}, portanto não são {quantity}. Verifique a referência branca e se o arquivo não contém contagens nem radiância.</translation>
</message>
<message>
<source>Its values look like thermal radiance, for which there is the tool 'emissivity'. If they are percent, set the full scale to 100 (--full-scale).</source>
<translation>Os valores parecem radiância termal, para a qual existe a ferramenta 'emissivity'. Se forem porcentagens, defina o fundo de escala como 100 (--full-scale).</translation>
</message>
<message>
<source>Its warm blackbody is not warmer than its cold one. Check both.</source>
<translation>O corpo negro quente não está mais quente que o frio. Verifique ambos.</translation>
</message>
<message>
<source>Its wavelengths are in the library's file {pattern}. Put that file beside it.</source>
<translation>Os comprimentos de onda estão no arquivo {pattern} da biblioteca. Ponha esse arquivo na mesma pasta.</translation>
</message>
<message>
<source>Its wavelengths are missing, repeated or impossible.</source>
<translation>Os comprimentos de onda estão ausentes, repetidos ou são impossíveis.</translation>
</message>
<message>
<source>Its wavelengths are out of order. Copy it again from its source.</source>
<translation>Os comprimentos de onda estão fora de ordem. Copie o arquivo novamente da origem.</translation>
</message>
<message>
<source>Its wavelengths could be nm or wavenumbers. Set the unit (--wavelength-unit).</source>
<translation>Os comprimentos de onda podem ser nm ou números de onda. Defina a unidade (--wavelength-unit).</translation>
</message>
<message>
<source>Keep a scan that disagrees with its replicates in their mean. It is still flagged.</source>
<translation>Mantém na média uma leitura que diverge de suas réplicas. Ela continua sinalizada.</translation>
</message>
<message>
<source>Keep assays that are far from the rest</source>
<translation>Manter análises distantes das demais</translation>
</message>
<message>
<source>Keep extrapolated grades</source>
<translation>Manter teores extrapolados</translation>
</message>
<message>
<source>Keep suspect assays</source>
<translation>Manter análises suspeitas</translation>
</message>
<message>
<source>Kept in {name}: {tables}.</source>
<translation>Mantido em {name}: {tables}.</translation>
</message>
<message>
<source>Lab spectra</source>
<translation>Espectros de laboratório</translation>
</message>
<message>
<source>Lab spectra to grades</source>
<translation>Dos espectros de laboratório aos teores</translation>
</message>
<message>
<source>Last date</source>
<translation>Data final</translation>
</message>
<message>
<source>Later grade map</source>
<translation>Mapa de teores posterior</translation>
</message>
<message>
<source>Later scene</source>
<translation>Cena posterior</translation>
</message>
<message>
<source>Later scene, as a folder or downloaded product</source>
<translation>Cena posterior, como pasta ou produto baixado</translation>
</message>
<message>
<source>Layers above it, such as the outline and samples</source>
<translation>Camadas por cima, como o contorno e as amostras</translation>
</message>
<message>
<source>Learn a grade from reflectance, and say how far the model can be trusted.</source>
<translation>Aprende um teor a partir da reflectância e diz até onde o modelo é confiável.</translation>
</message>
<message>
<source>Learn from where the assays lie, as well as from their spectra. Other dates, and rows without a position, are graded from the spectra alone.</source>
<translation>Aprender com a posição das análises, além dos espectros. Outras datas, e linhas sem posição, recebem teor só pelos espectros.</translation>
</message>
<message>
<source>Learner</source>
<translation>Algoritmo</translation>
</message>
<message>
<source>Learners</source>
<translation>Algoritmos</translation>
</message>
<message>
<source>Learners compared</source>
<translation>Comparação de algoritmos</translation>
</message>
<message>
<source>Learns the grade from assayed points and a scene, maps it, and classes each dig block as ore, waste or uncertain. Read the verdict in the report before you use the blocks.</source>
<translation>Aprende o teor a partir de pontos analisados e de uma cena, mapeia-o e classifica cada bloco de lavra como minério, estéril ou incerto. Leia o parecer do relatório antes de usar os blocos.</translation>
</message>
<message>
<source>Least spacing (m)</source>
<translation>Espaçamento mínimo (m)</translation>
</message>
<message>
<source>Leave</source>
<translation>Não retirar</translation>
</message>
<message>
<source>Leave out open water.</source>
<translation>Exclui espelhos d'água.</translation>
</message>
<message>
<source>Leave out pixels above the NDVI threshold.</source>
<translation>Exclui os pixels acima do limiar de NDVI.</translation>
</message>
<message>
<source>Leave out the bounds, the status raster, and the file of assays that blocks are graded with.</source>
<translation>Omite os limites, o raster de situação e o arquivo de análises com que os teores dos blocos são estimados.</translation>
</message>
<message>
<source>Leave out what the quality layer calls shadow, unless it looks like sunlit ore.</source>
<translation>Exclui o que a camada de qualidade chama de sombra, a menos que pareça minério ao sol.</translation>
</message>
<message>
<source>Left out</source>
<translation>Excluídos</translation>
</message>
<message>
<source>Left out, as columns of an earlier run: {names}.</source>
<translation>Excluídos, por serem de uma execução anterior: {names}.</translation>
</message>
<message>
<source>Left out, as they are missing from {names}: {bands}.</source>
<translation>Excluídas, por faltarem em {names}: {bands}.</translation>
</message>
<message>
<source>Left out, as they have no value at many points: {bands}.</source>
<translation>Ficam de fora, por não terem valor em muitos pontos: {bands}.</translation>
</message>
<message>
<source>Left out, as they hold no numbers: {names}.</source>
<translation>Ficam de fora, por não conterem números: {names}.</translation>
</message>
<message>
<source>Left out, as they hold nothing but fill: {bands}.</source>
<translation>Ficam de fora, por conterem apenas valores de preenchimento: {bands}.</translation>
</message>
<message>
<source>Left out, as {name} lists them as bad bands: {bands}.</source>
<translation>Ficam de fora, pois {name} as lista como bandas ruins: {bands}.</translation>
</message>
<message>
<source>Left out, for the reasons below: {names}.</source>
<translation>Excluídos, pelos motivos abaixo: {names}.</translation>
</message>
<message>
<source>Left out: {samples}.</source>
<translation>Excluídas: {samples}.</translation>
</message>
<message>
<source>Level</source>
<translation>Nível</translation>
</message>
<message>
<source>Limit</source>
<translation>Restrição</translation>
</message>
<message>
<source>Limits</source>
<translation>Restrições</translation>
</message>
<message>
<source>Limits of the blend</source>
<translation>Restrições do blend</translation>
</message>
<message>
<source>Limits of the blocks (the dig lines follow the cut-off alone)</source>
<translation>Restrições dos blocos (as linhas de lavra seguem só o teor de corte)</translation>
</message>
<message>
<source>Lists the Python packages that the tools need, and says how to get any that are missing.</source>
<translation>Lista os pacotes Python de que as ferramentas precisam e diz como obter os que faltam.</translation>
</message>
<message>
<source>Location</source>
<translation>Localização</translation>
</message>
<message>
<source>Longest wavelength (nm)</source>
<translation>Maior comprimento de onda (nm)</translation>
</message>
<message>
<source>Looking at the pit in {count} passes</source>
<translation>Examinando a cava em {count} passagens</translation>
</message>
<message>
<source>MB in one block</source>
<translation>MB em um bloco</translation>
</message>
<message>
<source>Make a grade map from assayed points and a scene.</source>
<translation>Gera um mapa de teores a partir de pontos analisados e de uma cena.</translation>
</message>
<message>
<source>Map</source>
<translation>Mapa</translation>
</message>
<message>
<source>Map a scene with a model</source>
<translation>Mapear uma cena com um modelo</translation>
</message>
<message>
<source>Map how the grade changed between two dates, and mark where that exceeds the error.</source>
<translation>Mapeia a variação do teor entre duas datas e marca onde ela excede o erro.</translation>
</message>
<message>
<source>Map the grade of a scene with a trained model.</source>
<translation>Mapeia o teor de uma cena com um modelo treinado.</translation>
</message>
<message>
<source>Map with a model of resampled laboratory spectra, whose error does not hold for a scene.</source>
<translation>Mapeia com um modelo de espectros de laboratório reamostrados, cujo erro não vale para uma cena.</translation>
</message>
<message>
<source>Mapped; extrapolated, and why; cloud, shadow, vegetation, water, snow, saturated, excluded or no data.</source>
<translation>Mapeado; extrapolado, e por quê; nuvem, sombra, vegetação, água, neve, saturado, excluído ou sem dados.</translation>
</message>
<message>
<source>Mapping {name}</source>
<translation>Mapeando {name}</translation>
</message>
<message>
<source>Maps two scenes of one sensor with the same trained model, and shows where the grade has changed by more than the error.</source>
<translation>Mapeia duas cenas de um sensor com o mesmo modelo treinado e mostra onde o teor variou mais que o erro.</translation>
</message>
<message>
<source>Mark the samples on the one-page map</source>
<translation>Marcar as amostras no mapa de uma página</translation>
</message>
<message>
<source>Mask cloud shadow</source>
<translation>Mascarar sombra de nuvem</translation>
</message>
<message>
<source>Mask vegetation</source>
<translation>Mascarar vegetação</translation>
</message>
<message>
<source>Mask water</source>
<translation>Mascarar água</translation>
</message>
<message>
<source>Match the brightness of another date</source>
<translation>Ajustar o brilho de outra data</translation>
</message>
<message>
<source>Matched the brightness of {name} to the model's on {count} samples, leaving out {changed} whose ground has changed. The bands' gains are {low:.2f} to {high:.2f}. The other date adds an error of {error:.2g}, by which the bounds are widened.</source>
<translation>O brilho de {name} foi ajustado ao do modelo em {count} amostras, sem {changed} cujo terreno mudou. Os ganhos das bandas vão de {low:.2f} a {high:.2f}. A outra data soma um erro de {error:.2g}, pelo qual os limites se alargam.</translation>
</message>
<message>
<source>Matched the brightness of {name}. The bands' gains are {low:.2f} to {high:.2f}.</source>
<translation>Brilho de {name} ajustado. Os ganhos das bandas vão de {low:.2f} a {high:.2f}.</translation>
</message>
<message>
<source>Maximum emissivity</source>
<translation>Emissividade máxima</translation>
</message>
<message>
<source>Mean</source>
<translation>Média</translation>
</message>
<message>
<source>Mean product</source>
<translation>Produto médio</translation>
</message>
<message>
<source>Mean reflectance</source>
<translation>Reflectância média</translation>
</message>
<message>
<source>Median</source>
<translation>Mediana</translation>
</message>
<message>
<source>Memory is limited to {limit} MB, and TFE Mapper needs at least {least} MB. Raise the limit (ulimit).</source>
<translation>A memória está limitada a {limit} MB, e o TFE Mapper precisa de pelo menos {least} MB. Aumente o limite (ulimit).</translation>
</message>
<message>
<source>Method</source>
<translation>Método</translation>
</message>
<message>
<source>Metres east and north to add to every point, such as -60,200, to mend a wrong datum. It replaces any shift that an extracted table already has.</source>
<translation>Metros a leste e a norte a somar a cada ponto, como -60,200, para corrigir um datum errado. Substitui o deslocamento que uma tabela extraída já tenha.</translation>
</message>
<message>
<source>Million tonnes</source>
<translation>Milhões de toneladas</translation>
</message>
<message>
<source>Mine decisions</source>
<translation>Decisões de lavra</translation>
</message>
<message>
<source>Minimum width (m)</source>
<translation>Largura mínima (m)</translation>
</message>
<message>
<source>Misplaced: do not rely on this model. {why}</source>
<translation>Deslocado: não confie neste modelo. {why}</translation>
</message>
<message>
<source>Missing Python packages: {packages}. The tool 'Check the installation' can install them.</source>
<translation>Pacotes Python ausentes: {packages}. A ferramenta 'Verificar a instalação' pode instalá-los.</translation>
</message>
<message>
<source>Model</source>
<translation>Modelo</translation>
</message>
<message>
<source>Month</source>
<translation>Mês</translation>
</message>
<message>
<source>Monthly routine</source>
<translation>Rotina mensal</translation>
</message>
<message>
<source>Most cloud over the pit (%)</source>
<translation>Máximo de nuvens sobre a cava (%)</translation>
</message>
<message>
<source>Much of the area lies too far from every sample to be validated, so only the {share:.0f} % of it that the samples cover is graded. Draw it round the sampled ground, or sample the rest.</source>
<translation>Boa parte da área fica longe demais de todas as amostras para ser validada, e só os {share:.0f} % que as amostras cobrem recebem teor. Desenhe-a em volta do terreno amostrado, ou amostre o resto.</translation>
</message>
<message>
<source>Much of the map lies farther from the samples than they lie from each other, so neighbouring samples were held out together, to imitate that (kNNDM).</source>
<translation>Boa parte do mapa fica mais longe das amostras do que elas entre si; para imitar isso, amostras vizinhas foram retidas juntas (kNNDM).</translation>
</message>
<message>
<source>N</source>
<translation>N</translation>
</message>
<message>
<source>NDVI where vegetation starts</source>
<translation>NDVI em que começa a vegetação</translation>
</message>
<message>
<source>Name of the layout</source>
<translation>Nome do layout</translation>
</message>
<message>
<source>Name the assay column (--target). The columns of {table} are: {columns}.</source>
<translation>Indique a coluna de análises (--target). As colunas de {table} são: {columns}.</translation>
</message>
<message>
<source>Name the columns of both east (--x-column) and north (--y-column).</source>
<translation>Indique as duas colunas, a do leste (--x-column) e a do norte (--y-column).</translation>
</message>
<message>
<source>Needed only for a model that was trained on values of unknown scale.</source>
<translation>Necessária só para um modelo treinado com valores de escala desconhecida.</translation>
</message>
<message>
<source>Needed where its name is unusual, or where X is north.</source>
<translation>Necessário quando o nome é incomum, ou quando X é o norte.</translation>
</message>
<message>
<source>Needed where the bands have no names, or names such as B1 to B7 that several sensors use.</source>
<translation>Necessário quando as bandas não têm nomes, ou têm nomes como B1 a B7, que vários sensores usam.</translation>
</message>
<message>
<source>Needed where the points do not state theirs, such as EPSG:32651.</source>
<translation>Necessário quando os pontos não informam o seu, como EPSG:32651.</translation>
</message>
<message>
<source>No Python with pip was found in {folder}. Install your system's packages instead, or its pip (python3-pip).</source>
<translation>Nenhum Python com pip foi encontrado em {folder}. Instale os pacotes do seu sistema, ou o pip dele (python3-pip).</translation>
</message>
<message>
<source>No area (--area) was given, so the picks may lie anywhere in the scene.</source>
<translation>Nenhuma área (--area) foi informada, então os pontos escolhidos podem estar em qualquer lugar da cena.</translation>
</message>
<message>
<source>No assay of {table} lies on {name}. Check their CRS (--crs).</source>
<translation>Nenhuma análise de {table} cai sobre {name}. Verifique o SRC delas (--crs).</translation>
</message>
<message>
<source>No band lies in the recipe's range of {ranges} nm: the spectra run from {first:g} to {last:g} nm. Change the range, or keep the step to one domain by writing 'visnir.' or 'thermal.' before it.</source>
<translation>Nenhuma banda está na faixa de {ranges} nm da receita: os espectros vão de {first:g} a {last:g} nm. Altere a faixa ou restrinja a etapa a um domínio, escrevendo 'visnir.' ou 'thermal.' antes dela.</translation>
</message>
<message>
<source>No band's correlation with the target reaches {threshold:g}, so the best-correlated quarter of the bands was kept.</source>
<translation>Nenhuma banda atinge correlação de {threshold:g} com a variável-alvo, por isso foi mantido o quarto das bandas mais correlacionado.</translation>
</message>
<message>
<source>No better than contouring: the model misses {target} by about {error}, which beats guessing the mean ({mean}) but hardly, if at all, contouring the assays alone ({kriging}).</source>
<translation>Não supera a interpolação: o modelo erra {target} em cerca de {error}, o que supera o uso da média ({mean}), mas mal supera, se é que supera, a interpolação só das análises ({kriging}).</translation>
</message>
<message>
<source>No blend of {tonnes} t can meet {limits} together, though each can be met alone.</source>
<translation>Nenhum blend de {tonnes} t consegue atender a {limits} ao mesmo tempo, embora cada restrição possa ser atendida isoladamente.</translation>
</message>
<message>
<source>No blend of {tonnes} t can meet {limits}.</source>
<translation>Nenhum blend de {tonnes} t consegue atender a {limits}.</translation>
</message>
<message>
<source>No blend of {tonnes} t was found that honours the smallest take (--min-take); without it, there is one.</source>
<translation>Não foi encontrado um blend de {tonnes} t que respeite a retirada mínima (--min-take); sem ela, existe um.</translation>
</message>
<message>
<source>No block lies on mapped ground. Check the blocks' CRS and the map's extent.</source>
<translation>Nenhum bloco está em terreno mapeado. Verifique o SRC dos blocos e a extensão do mapa.</translation>
</message>
<message>
<source>No block of {table} is in doubt.</source>
<translation>Nenhum bloco de {table} está em dúvida.</translation>
</message>
<message>
<source>No clear pixel lies in the ground that the model was validated for, so every grade would be extrapolated. Train a model on assays from this ground.</source>
<translation>Nenhum pixel limpo fica no terreno para o qual o modelo foi validado, e todo teor seria extrapolado. Treine um modelo com análises deste terreno.</translation>
</message>
<message>
<source>No clear pixel resembles the model's samples, so every grade would be extrapolated. The scene may show other ground, or be on another scale or offset (--scaling).</source>
<translation>Nenhum pixel limpo se parece com as amostras do modelo, então todo teor seria extrapolado. A cena pode mostrar outro terreno ou ter outra escala ou deslocamento (--scaling).</translation>
</message>
<message>
<source>No date</source>
<translation>Sem data</translation>
</message>
<message>
<source>No grade</source>
<translation>Sem teor</translation>
</message>
<message>
<source>No grade can meet both {least} and {most} (--limits).</source>
<translation>Nenhum teor pode atender ao mesmo tempo a {least} e {most} (--limits).</translation>
</message>
<message>
<source>No hole of {table} ({names}) is among the collars of {collars} ({known}). Give them the same names.</source>
<translation>Nenhum furo de {table} ({names}) está entre as bocas de {collars} ({known}). Dê-lhes os mesmos nomes.</translation>
</message>
<message>
<source>No interval of {table} lies between the depths (--depth). They run from {low:g} to {high:g}.</source>
<translation>Nenhum intervalo de {table} fica entre as profundidades (--depth). Eles vão de {low:g} a {high:g}.</translation>
</message>
<message>
<source>No pixel of the area has clear ground, inside the area, on all sides. Give a wider area, or switch off a mask.</source>
<translation>Nenhum pixel da área tem terreno limpo, dentro dela, por todos os lados. Informe uma área maior ou desative uma máscara.</translation>
</message>
<message>
<source>No point of {table} lies inside {scene}. {cause} The points cover {points}; the scene covers {bounds}.</source>
<translation>Nenhum ponto de {table} está dentro de {scene}. {cause} Os pontos cobrem {points}; a cena cobre {bounds}.</translation>
</message>
<message>
<source>No point of {table} lies on {name}. Check their CRS (--crs) or mine grid (--local-grid). The map covers {bounds}.</source>
<translation>Nenhum ponto de {table} cai sobre {name}. Verifique o SRC deles (--crs) ou a malha da mina (--local-grid). O mapa cobre {bounds}.</translation>
</message>
<message>
<source>No polygon is anywhere narrower than the minimum width. The lines lie where the expected loss is least, from each pixel's grade and error. Small holes in the map join the ground round them; larger ones, and ground that was excluded from the map, get no polygon.</source>
<translation>Nenhum polígono é, em parte alguma, mais estreito que a largura mínima. As linhas ficam onde a perda esperada é menor, segundo o teor e o erro de cada pixel. Pequenas lacunas do mapa são incorporadas ao terreno ao redor; as maiores, e o terreno excluído do mapa, ficam sem polígono.</translation>
</message>
<message>
<source>No polygon of {table} has any area.</source>
<translation>Nenhum polígono de {table} tem área.</translation>
</message>
<message>
<source>No row of {table} can be predicted. For the first, the cause is: {cause}.</source>
<translation>Nenhuma linha de {table} pode ser predita. Para a primeira, a causa é: {cause}.</translation>
</message>
<message>
<source>No row of {table} has a position.</source>
<translation>Nenhuma linha de {table} tem posição.</translation>
</message>
<message>
<source>No row of {table} has its tonnes, the limits' grades and, if used, a cost.</source>
<translation>Nenhuma linha de {table} tem ao mesmo tempo a tonelagem, os teores citados nas restrições e o custo, se houver.</translation>
</message>
<message>
<source>No sample name of {table} ({ids}) occurs in {thermal} ({thermal_ids}). Give both tables an 'id' column with the same names.</source>
<translation>Nenhum nome de amostra de {table} ({ids}) ocorre em {thermal} ({thermal_ids}). Dê às duas tabelas uma coluna 'id' com os mesmos nomes.</translation>
</message>
<message>
<source>No scene of the site from {start} to {end} can be had from {hosts} ({collections}). {cure}</source>
<translation>Nenhuma cena do local de {start} a {end} pode ser obtida de {hosts} ({collections}). {cure}</translation>
</message>
<message>
<source>No spectrum could be used. {causes}</source>
<translation>Nenhum espectro pôde ser usado. {causes}</translation>
</message>
<message>
<source>No surveyed grid is like that. Check the control points' coordinates.</source>
<translation>Nenhuma malha topográfica é assim. Verifique as coordenadas dos pontos de controle.</translation>
</message>
<message>
<source>No temperature makes its emissivity clearly smoothest, which takes the sky's sharp lines. Give the temperature, or use the method maximum-emissivity.</source>
<translation>Nenhuma temperatura torna a emissividade claramente mais suave, o que requer as linhas estreitas do céu. Informe a temperatura ou use o método maximum-emissivity.</translation>
</message>
<message>
<source>Nodes in the first layer</source>
<translation>Nós na primeira camada</translation>
</message>
<message>
<source>Nodes in the second layer</source>
<translation>Nós na segunda camada</translation>
</message>
<message>
<source>None of the model's samples can be found clear in {name}, so its brightness cannot be matched. The bounds hold only if the model was trained on this date. A match needs samples with positions and a CRS (--crs).</source>
<translation>Nenhuma amostra do modelo aparece limpa em {name}, e seu brilho não pode ser ajustado. Os limites só valem se o modelo foi treinado nesta data. O ajuste exige amostras com posição e SRC (--crs).</translation>
</message>
<message>
<source>None.</source>
<translation>Nenhuma.</translation>
</message>
<message>
<source>North (m)</source>
<translation>Norte (m)</translation>
</message>
<message>
<source>Not both maps say what they show. Check that their target and unit are the same.</source>
<translation>Ao menos um dos mapas não informa o que mostra. Verifique se a variável-alvo e a unidade são as mesmas.</translation>
</message>
<message>
<source>Not in Level-2 products, so left out: {bands}.</source>
<translation>Excluídas por não existirem em produtos Level-2: {bands}.</translation>
</message>
<message>
<source>Not masked: {masks}.</source>
<translation>Sem máscara para: {masks}.</translation>
</message>
<message>
<source>Not masked: {masks}. The scene has no quality layer for that (SCL, QA_PIXEL, Fmask or UDM2). Check that the area is clear.</source>
<translation>Sem máscara para: {masks}. A cena não tem camada de qualidade para isso (SCL, QA_PIXEL, Fmask ou UDM2). Verifique se a área está limpa.</translation>
</message>
<message>
<source>Not masked: {masks}. The scene's green, red or near-infrared band is missing or unknown. If it has them, name the bands (--band-order), or give --sensor or --wavelengths.</source>
<translation>Sem máscara para: {masks}. A banda do verde, do vermelho ou do infravermelho próximo da cena está ausente ou é desconhecida. Se a cena as tiver, nomeie as bandas (--band-order) ou informe --sensor ou --wavelengths.</translation>
</message>
<message>
<source>Not opened, since it is no web address (http or https).</source>
<translation>Não foi aberto, pois não é um endereço web (http ou https).</translation>
</message>
<message>
<source>Not read, as the other bands are in another format: {names}.</source>
<translation>Não lidos, pois as outras bandas estão em outro formato: {names}.</translation>
</message>
<message>
<source>Not read, as they are no known bands of reflectance: {names}.</source>
<translation>Não lidas, por não serem bandas de reflectância conhecidas: {names}.</translation>
</message>
<message>
<source>Not read, as they are not single-date scenes: {names}.</source>
<translation>Não lidos, por não serem cenas de uma só data: {names}.</translation>
</message>
<message>
<source>Not used</source>
<translation>Não usada</translation>
</message>
<message>
<source>Not used by the model: {names}.</source>
<translation>Não usadas pelo modelo: {names}.</translation>
</message>
<message>
<source>Not written, as a red, green or blue band is missing or unknown: {names}.</source>
<translation>Não gravados, pois uma banda do vermelho, do verde ou do azul está ausente ou é desconhecida: {names}.</translation>
</message>
<message>
<source>Nothing was installed. Check the network or proxy, or install your system's packages instead. pip said: {cause}</source>
<translation>Nada foi instalado. Verifique a rede ou o proxy, ou instale os pacotes do seu sistema. O pip informou: {cause}</translation>
</message>
<message>
<source>Nowhere does |r| reach {threshold:g}. These ranges come within a tenth of the best:</source>
<translation>Em nenhum ponto |r| atinge {threshold:g}. Estas faixas ficam a até um décimo da melhor:</translation>
</message>
<message>
<source>Number of samples</source>
<translation>Número de amostras</translation>
</message>
<message>
<source>Of several scenes, a point with a date is read from the nearest on which it is clear. The column 'scene_date' says which.</source>
<translation>Havendo várias cenas, um ponto com data é lido na mais próxima em que está limpo. A coluna 'scene_date' indica qual.</translation>
</message>
<message>
<source>Of the blends that meet the limits, this one costs least by the column {column}: {cost:,.0f} in all.</source>
<translation>Dos blends que atendem às restrições, este é o de menor custo pela coluna {column}: {cost:,.0f} no total.</translation>
</message>
<message>
<source>Of the blends that meet the limits, this one spares the richest ore.</source>
<translation>Dos blends que atendem às restrições, este poupa o minério mais rico.</translation>
</message>
<message>
<source>Of the pit, not of the whole scene. Snow and ground that was not seen count as cloud.</source>
<translation>Da cava, e não da cena inteira. Neve e terreno não imageado contam como nuvem.</translation>
</message>
<message>
<source>Of {count} points: {statuses}.</source>
<translation>De {count} pontos: {statuses}.</translation>
</message>
<message>
<source>Of {rows} rows, {blank} have no grade and {unlike} are extrapolated. See the column 'note'.</source>
<translation>De {rows} linhas, {blank} não têm teor e {unlike} são extrapoladas. Veja a coluna 'note'.</translation>
</message>
<message>
<source>Off by</source>
<translation>Desvio</translation>
</message>
<message>
<source>One kelvin more lowers the emissivity by about 0.02 outdoors, and by more indoors. An estimate can be a kelvin or two off, so trust the shape of a spectrum more than its level.</source>
<translation>Um kelvin a mais reduz a emissividade em cerca de 0.02 ao ar livre, e mais em ambiente fechado. Uma estimativa pode errar por um ou dois kelvins; confie mais na forma do espectro que no seu nível.</translation>
</message>
<message>
<source>One or more grades, such as TFe_pct,SiO2_pct.</source>
<translation>Um ou mais teores, como TFe_pct,SiO2_pct.</translation>
</message>
<message>
<source>One sun (--sun) cannot serve the dates of {names}. Run 'prepare' on each with its own sun, and give the stacks.</source>
<translation>Uma só posição do sol (--sun) não serve para as datas de {names}. Execute 'prepare' em cada uma, com a sua posição do sol, e informe as pilhas.</translation>
</message>
<message>
<source>One-page map</source>
<translation>Mapa de uma página</translation>
</message>
<message>
<source>Only a ballpark transformation was found between the datums {datums}, so positions may be out by 100 m or more. Choose one in QGIS's project properties, under Transformations, or bring all the data in one datum.</source>
<translation>Só foi encontrada uma transformação aproximada entre os datums {datums}, por isso as posições podem errar em 100 m ou mais. Escolha uma nas propriedades do projeto do QGIS, em Transformações, ou traga todos os dados em um só datum.</translation>
</message>
<message>
<source>Only the clearest dates</source>
<translation>Só as datas mais limpas</translation>
</message>
<message>
<source>Only the {read} of {name} are read, and not its {others}. For those, give '{name}|layername={other}'.</source>
<translation>De {name} só se lê {read}, e não {others}. Para estes, informe '{name}|layername={other}'.</translation>
</message>
<message>
<source>Only {count} samples have both a spectrum and a value of {target}. A correlation needs at least {fewest}.</source>
<translation>Só {count} amostras têm espectro e valor de {target}. Uma correlação requer ao menos {fewest}.</translation>
</message>
<message>
<source>Only {fit} of the {count} samples fit on the reachable ground, {spacing:.0f} m from each other and from any earlier ones. Ask for fewer (--count), or set a smaller spacing (--spacing).</source>
<translation>Só {fit} das {count} amostras cabem no terreno acessível, a {spacing:.0f} m entre si e das anteriores. Peça menos (--count) ou defina um espaçamento menor (--spacing).</translation>
</message>
<message>
<source>Or give graded blocks: the picks then go where they best settle the calls that are in doubt, also under cloud and in shade.</source>
<translation>Ou informe blocos com teores: os pontos vão então para onde melhor resolvem as decisões em dúvida, inclusive sob nuvem e na sombra.</translation>
</message>
<message>
<source>Ore is {limits}. Of {count} blocks: {ore} ore, {waste} waste, {uncertain} uncertain.</source>
<translation>Minério é {limits}. De {count} blocos: {ore} de minério, {waste} de estéril, {uncertain} incerto(s).</translation>
</message>
<message>
<source>Ore is {limits}. There are {ore} polygons of ore and {waste} of waste, none narrower than {width:g} m.</source>
<translation>Minério é {limits}. Há {ore} polígonos de minério e {waste} de estéril, nenhum mais estreito que {width:g} m.</translation>
</message>
<message>
<source>Ore is {limit}. Ore loss is the share of the ore assays that the map calls waste, and dilution the share of waste among those that it calls ore.</source>
<translation>Minério é {limit}. A perda de minério é a fração das análises de minério que o mapa classifica como estéril, e a diluição é a fração de estéril entre as que ele classifica como minério.</translation>
</message>
<message>
<source>Ore loss</source>
<translation>Perda de minério</translation>
</message>
<message>
<source>Ore loss and dilution need the map's error (--rmse).</source>
<translation>A perda de minério e a diluição requerem o erro do mapa (--rmse).</translation>
</message>
<message>
<source>Ore, low or high grade</source>
<translation>Minério, teor em dúvida</translation>
</message>
<message>
<source>Other dates, and rows without a position, are graded from the spectra alone, which miss by about {error} ({verdict}).</source>
<translation>Outras datas, e linhas sem posição, recebem teor só pelos espectros, que erram em cerca de {error} ({verdict}).</translation>
</message>
<message>
<source>Other rasters to learn from, on any grid, such as a magnetic survey. Each goes by its file's name.</source>
<translation>Outros rasters com que aprender, em qualquer grade, como um levantamento magnético. Cada um leva o nome do seu arquivo.</translation>
</message>
<message>
<source>Outcome</source>
<translation>Resultado</translation>
</message>
<message>
<source>Outer product</source>
<translation>Produto externo</translation>
</message>
<message>
<source>Outline</source>
<translation>Contorno</translation>
</message>
<message>
<source>Over {count} resamples, {learner} misses {target} by {mean} on average, and by {low} to {high} in nine of ten. Resamples are random, so where samples are clustered the error of 'train' is the one to quote.</source>
<translation>Em {count} reamostragens, {learner} erra {target} em {mean}, em média, e entre {low} e {high} em nove de cada dez. As reamostragens são aleatórias; se as amostras estão agrupadas, o erro a citar é o de 'train'.</translation>
</message>
<message>
<source>PCA scores</source>
<translation>Escores da PCA</translation>
</message>
<message>
<source>Partial least squares (linear)</source>
<translation>Mínimos quadrados parciais (linear)</translation>
</message>
<message>
<source>Peak (nm)</source>
<translation>Pico (nm)</translation>
</message>
<message>
<source>Pit</source>
<translation>Cava</translation>
</message>
<message>
<source>Pixels: {counts}.</source>
<translation>Pixels: {counts}.</translation>
</message>
<message>
<source>Plan a blend</source>
<translation>Planejar a blendagem</translation>
</message>
<message>
<source>Plan samples</source>
<translation>Planejar amostras</translation>
</message>
<message>
<source>Planned sample</source>
<translation>Amostra planejada</translation>
</message>
<message>
<source>Planned samples</source>
<translation>Amostras planejadas</translation>
</message>
<message>
<source>Points that are already sampled or planned. They need no assays.</source>
<translation>Pontos já amostrados ou planejados. Não precisam de análises.</translation>
</message>
<message>
<source>Points that share a pixel are all kept. They get the same key in the column 'pixel', so that validation never splits them between training and test.</source>
<translation>Os pontos de um mesmo pixel são todos mantidos. Recebem a mesma chave na coluna 'pixel', para que a validação nunca os separe entre treino e teste.</translation>
</message>
<message>
<source>Points with reflectance</source>
<translation>Pontos com reflectância</translation>
</message>
<message>
<source>Polygons</source>
<translation>Polígonos</translation>
</message>
<message>
<source>Polygons or closed polylines, in any CRS. They may overlap.</source>
<translation>Polígonos ou polilinhas fechadas, em qualquer SRC. Podem se sobrepor.</translation>
</message>
<message>
<source>Polygons, such as a bench or a blast, that the lines stay within.</source>
<translation>Polígonos, como uma bancada ou um desmonte, dentro dos quais as linhas ficam.</translation>
</message>
<message>
<source>Polygons, such as the pit's outline, that limit the work.</source>
<translation>Polígonos, como o contorno da cava, que limitam o trabalho.</translation>
</message>
<message>
<source>Pre-process spectra</source>
<translation>Pré-processar espectros</translation>
</message>
<message>
<source>Pre-processed spectra</source>
<translation>Espectros pré-processados</translation>
</message>
<message>
<source>Pre-processed spectra of {table}</source>
<translation>Espectros pré-processados de {table}</translation>
</message>
<message>
<source>Pre-processing</source>
<translation>Pré-processamento</translation>
</message>
<message>
<source>Pre-processing of spectra</source>
<translation>Pré-processamento dos espectros</translation>
</message>
<message>
<source>Pre-processing report</source>
<translation>Relatório de pré-processamento</translation>
</message>
<message>
<source>Predict grades for a table</source>
<translation>Predizer teores para uma tabela</translation>
</message>
<message>
<source>Predicted minus assayed</source>
<translation>Predito menos analisado</translation>
</message>
<message>
<source>Predicted {target}</source>
<translation>{target} predito</translation>
</message>
<message>
<source>Predictions</source>
<translation>Predições</translation>
</message>
<message>
<source>Prepare a reflectance stack</source>
<translation>Preparar uma pilha de reflectância</translation>
</message>
<message>
<source>Principal components</source>
<translation>Componentes principais</translation>
</message>
<message>
<source>Print layout of a map</source>
<translation>Layout de impressão de um mapa</translation>
</message>
<message>
<source>Processed value</source>
<translation>Valor processado</translation>
</message>
<message>
<source>Quantity</source>
<translation>Grandeza</translation>
</message>
<message>
<source>RMSE and MAE are typical errors, in the grade's unit. R² is 1 for a perfect model and about 0 for the mean. RPIQ is the assays' interquartile range over the RMSE.</source>
<translation>RMSE e MAE são erros típicos, na unidade do teor. R² é 1 para um modelo perfeito e cerca de 0 para a média. RPIQ é a amplitude interquartil das análises dividida pelo RMSE.</translation>
</message>
<message>
<source>Radial basis network</source>
<translation>Rede de base radial</translation>
</message>
<message>
<source>Radiance (W/m²/sr/µm)</source>
<translation>Radiância (W/m²/sr/µm)</translation>
</message>
<message>
<source>Random forest</source>
<translation>Floresta aleatória</translation>
</message>
<message>
<source>Range (nm)</source>
<translation>Faixa (nm)</translation>
</message>
<message>
<source>Ranges are listed where the correlation is at least this large in size.</source>
<translation>São listadas as faixas em que a correlação, em módulo, atinge este valor.</translation>
</message>
<message>
<source>Read a scene's reflectance under each sample point.</source>
<translation>Lê a reflectância de uma cena sob cada ponto de amostragem.</translation>
</message>
<message>
<source>Reading {name}</source>
<translation>Lendo {name}</translation>
</message>
<message>
<source>Ready-made chains</source>
<translation>Fluxos prontos</translation>
</message>
<message>
<source>Reason</source>
<translation>Motivo</translation>
</message>
<message>
<source>Reconcile a map with new assays</source>
<translation>Reconciliar um mapa com novas análises</translation>
</message>
<message>
<source>Reconciled assays</source>
<translation>Análises reconciliadas</translation>
</message>
<message>
<source>Reconciliation</source>
<translation>Reconciliação</translation>
</message>
<message>
<source>Reconciliation report</source>
<translation>Relatório de reconciliação</translation>
</message>
<message>
<source>Red over blue, on clear ground. Written where the scene has those bands.</source>
<translation>Vermelho sobre azul, em terreno limpo. Gravado quando a cena tem essas bandas.</translation>
</message>
<message>
<source>Reflectance</source>
<translation>Reflectância</translation>
</message>
<message>
<source>Reflectance stack</source>
<translation>Pilha de reflectância</translation>
</message>
<message>
<source>Remove SVC's overlaps, and close the steps between detectors. Off: values as stored.</source>
<translation>Remove as sobreposições do SVC e elimina os degraus entre detectores. Desativado: valores como armazenados.</translation>
</message>
<message>
<source>Removed, since they were of the earlier run: {files}.</source>
<translation>Removidos, pois eram da execução anterior: {files}.</translation>
</message>
<message>
<source>Repeat the searches for settings of Xu et al. (2023) on your own samples.</source>
<translation>Repete as buscas de configurações de Xu et al. (2023) com as suas amostras.</translation>
</message>
<message>
<source>Repeated hold-outs</source>
<translation>Repetições de hold-out</translation>
</message>
<message>
<source>Replaces the temperature in the files.</source>
<translation>Substitui a temperatura dos arquivos.</translation>
</message>
<message>
<source>Replaces the value in D&amp;P files. For tables it is otherwise 0.05.</source>
<translation>Substitui o valor dos arquivos D&amp;P. Para tabelas, o padrão é 0.05.</translation>
</message>
<message>
<source>Replicate scans</source>
<translation>Réplicas de leitura</translation>
</message>
<message>
<source>Replicates and rows of one pixel were kept together.</source>
<translation>Réplicas e linhas de um mesmo pixel foram mantidas juntas.</translation>
</message>
<message>
<source>Report</source>
<translation>Relatório</translation>
</message>
<message>
<source>Resample spectra to satellite bands</source>
<translation>Reamostrar espectros para bandas de satélite</translation>
</message>
<message>
<source>Resamples</source>
<translation>Reamostragens</translation>
</message>
<message>
<source>Resampling report</source>
<translation>Relatório de reamostragem</translation>
</message>
<message>
<source>Resampling to {step:g} nm gives more than {count} bands. Take a wider step.</source>
<translation>Reamostrar para {step:g} nm gera mais de {count} bandas. Use um passo maior.</translation>
</message>
<message>
<source>Residuals</source>
<translation>Resíduos</translation>
</message>
<message>
<source>Residuals, within the usual bounds.</source>
<translation>Resíduos, dentro dos limites usuais.</translation>
</message>
<message>
<source>Response file</source>
<translation>Arquivo de resposta espectral</translation>
</message>
<message>
<source>Roads, sumps and plant, as layers of polygons or lines. Any pixel that they touch gets no grade and no sample.</source>
<translation>Acessos, sumps e instalações, como camadas de polígonos ou linhas. Todo pixel que eles tocam fica sem teor e sem amostra.</translation>
</message>
<message>
<source>Rose by more than the error</source>
<translation>Subiu mais que o erro</translation>
</message>
<message>
<source>Row</source>
<translation>Linha</translation>
</message>
<message>
<source>Rows with duplicate ids in the column '{column}' are taken for replicates, and share a fold: {ids}.</source>
<translation>Linhas com ids duplicados na coluna '{column}' são tratadas como réplicas e ficam na mesma partição: {ids}.</translation>
</message>
<message>
<source>Run again to try them anew.</source>
<translation>Execute de novo para repetir a tentativa.</translation>
</message>
<message>
<source>Run the laboratory workflows too</source>
<translation>Executar também os fluxos de laboratório</translation>
</message>
<message>
<source>Runs</source>
<translation>Execuções</translation>
</message>
<message>
<source>SSA against MSSA</source>
<translation>SSA contra MSSA</translation>
</message>
<message>
<source>Sample</source>
<translation>Amostra</translation>
</message>
<message>
<source>Sample points</source>
<translation>Pontos de amostragem</translation>
</message>
<message>
<source>Sample temperature (°C)</source>
<translation>Temperatura da amostra (°C)</translation>
</message>
<message>
<source>Samples</source>
<translation>Amostras</translation>
</message>
<message>
<source>Samples left out</source>
<translation>Amostras excluídas</translation>
</message>
<message>
<source>Samples left out for {target}</source>
<translation>Amostras excluídas para {target}</translation>
</message>
<message>
<source>Samples left out: {count}. The report says why.</source>
<translation>Amostras excluídas: {count}. O relatório diz por quê.</translation>
</message>
<message>
<source>Samples or holes, new or old. Those that the map already rests on are not counted twice.</source>
<translation>Amostras ou furos, novos ou antigos. Aqueles em que o mapa já se baseia não são contados duas vezes.</translation>
</message>
<message>
<source>Samples or holes. With dates, they are scored by month.</source>
<translation>Amostras ou furos. Com datas, são avaliados por mês.</translation>
</message>
<message>
<source>Samples taken, by rank</source>
<translation>Amostras coletadas, por prioridade</translation>
</message>
<message>
<source>Samples that do not cover every band, whose cells are blank</source>
<translation>Amostras que não cobrem todas as bandas, cujas células ficam vazias</translation>
</message>
<message>
<source>Samples used</source>
<translation>Amostras usadas</translation>
</message>
<message>
<source>Samples were held out at random, 20 in 82 as in Xu et al. (2023).</source>
<translation>As amostras foram retidas ao acaso, 20 em 82, como em Xu et al. (2023).</translation>
</message>
<message>
<source>Samples without an assay</source>
<translation>Amostras sem análise</translation>
</message>
<message>
<source>Samples: {samples}. Bands: {bands}.</source>
<translation>Amostras: {samples}. Bandas: {bands}.</translation>
</message>
<message>
<source>Samples: {samples}. Scans used: {scans}. Bands: {bands}, from {low:.0f} to {high:.0f} nm.</source>
<translation>Amostras: {samples}. Leituras usadas: {scans}. Bandas: {bands}, de {low:.0f} a {high:.0f} nm.</translation>
</message>
<message>
<source>Sampling plan</source>
<translation>Plano de amostragem</translation>
</message>
<message>
<source>Sampling report</source>
<translation>Relatório de amostragem</translation>
</message>
<message>
<source>Satellite</source>
<translation>Satélite</translation>
</message>
<message>
<source>Satellite scenes</source>
<translation>Cenas de satélite</translation>
</message>
<message>
<source>Say what ore is, by a cut-off (--cutoff) or limits (--limits).</source>
<translation>Defina o que é minério, por um teor de corte (--cutoff) ou por restrições (--limits).</translation>
</message>
<message>
<source>Scaled as the catalogue states, {name} has a reflectance that no ground has. Try another collection (--collection) or catalogue (--catalogue).</source>
<translation>Na escala informada pelo catálogo, {name} tem uma reflectância que nenhum terreno tem. Tente outra coleção (--collection) ou outro catálogo (--catalogue).</translation>
</message>
<message>
<source>Scaling</source>
<translation>Escala</translation>
</message>
<message>
<source>Scaling of the scene's numbers</source>
<translation>Escala dos números da cena</translation>
</message>
<message>
<source>Scaling of the training table</source>
<translation>Escala da tabela de treino</translation>
</message>
<message>
<source>Scan</source>
<translation>Leitura</translation>
</message>
<message>
<source>Scans</source>
<translation>Leituras</translation>
</message>
<message>
<source>Scans per sample</source>
<translation>Leituras por amostra</translation>
</message>
<message>
<source>Scans that disagree</source>
<translation>Leituras divergentes</translation>
</message>
<message>
<source>Scans that disagree with their replicates</source>
<translation>Leituras que divergem de suas réplicas</translation>
</message>
<message>
<source>Scene</source>
<translation>Cena</translation>
</message>
<message>
<source>Scene date: {date}. Calibration date: {calibration}.</source>
<translation>Data da cena: {date}. Data da calibração: {calibration}.</translation>
</message>
<message>
<source>Scene to dig blocks</source>
<translation>Da cena aos blocos de lavra</translation>
</message>
<message>
<source>Scene: {scene}</source>
<translation>Cena: {scene}</translation>
</message>
<message>
<source>Scenes</source>
<translation>Cenas</translation>
</message>
<message>
<source>Score</source>
<translation>Métrica</translation>
</message>
<message>
<source>Score an earlier map against assays taken since, and learn whether to train again.</source>
<translation>Avalia um mapa anterior com as análises feitas desde então e indica se é preciso treinar de novo.</translation>
</message>
<message>
<source>Score several learners on the same samples and folds.</source>
<translation>Avalia vários algoritmos com as mesmas amostras e partições.</translation>
</message>
<message>
<source>Scores</source>
<translation>Métricas</translation>
</message>
<message>
<source>Scores the last map against the new assays, trains again, maps the newest scene, grades the blocks and draws the dig lines. Give all the assays, old and new, with their dates, and a scene for each campaign, so that each assay is read on its own date.</source>
<translation>Avalia o último mapa com as novas análises, treina de novo, mapeia a cena mais recente, estima os teores dos blocos e traça as linhas de lavra. Informe todas as análises, antigas e novas, com suas datas, e uma cena por campanha, para que cada análise seja lida na sua própria data.</translation>
</message>
<message>
<source>Searching {collection} at {host}</source>
<translation>Buscando em {collection}, em {host}</translation>
</message>
<message>
<source>Seed</source>
<translation>Semente</translation>
</message>
<message>
<source>Sensor</source>
<translation>Sensor</translation>
</message>
<message>
<source>Sentinel-2 is x10000+1000 as ESA has stored it since 2022, and x10000 before that or from Earth Engine's harmonized collection.</source>
<translation>O Sentinel-2 é x10000+1000 como a ESA o armazena desde 2022, e x10000 antes disso ou na coleção harmonizada do Earth Engine.</translation>
</message>
<message>
<source>Sentinel-2, true colour</source>
<translation>Sentinel-2, cor verdadeira</translation>
</message>
<message>
<source>Setting</source>
<translation>Configuração</translation>
</message>
<message>
<source>Settings tried for {target}</source>
<translation>Configurações testadas para {target}</translation>
</message>
<message>
<source>Several scenes are put in order by their dates, and these state none: {names}. Put the date in each file's name, as in pit_2024-03-18.tif, or give one scene.</source>
<translation>Várias cenas são ordenadas por data, e estas não informam a sua: {names}. Ponha a data no nome de cada arquivo, como em pit_2024-03-18.tif, ou informe uma só cena.</translation>
</message>
<message>
<source>Several scenes give their composite, and beside it a raster of each pixel's date.</source>
<translation>Várias cenas geram uma composição e, ao lado dela, um raster com a data de cada pixel.</translation>
</message>
<message>
<source>Shadow (%)</source>
<translation>Sombra (%)</translation>
</message>
<message>
<source>Share of the area</source>
<translation>Parte da área</translation>
</message>
<message>
<source>Share of the model's skill (%)</source>
<translation>Parcela do desempenho do modelo (%)</translation>
</message>
<message>
<source>Shift of the points (m)</source>
<translation>Deslocamento dos pontos (m)</translation>
</message>
<message>
<source>Shortest wavelength (nm)</source>
<translation>Menor comprimento de onda (nm)</translation>
</message>
<message>
<source>Show at which wavelengths lab spectra follow a grade, and list the best ranges.</source>
<translation>Mostra em quais comprimentos de onda os espectros de laboratório acompanham um teor e lista as melhores faixas.</translation>
</message>
<message>
<source>Show how much a learner's scores depend on which samples it is given.</source>
<translation>Mostra quanto as métricas de um algoritmo dependem das amostras que ele recebe.</translation>
</message>
<message>
<source>Simulate 200 ores and 75 tailings, and calibrate TFe and SiO2 on their spectra.</source>
<translation>Simula 200 minérios e 75 rejeitos e calibra TFe e SiO2 com seus espectros.</translation>
</message>
<message>
<source>Simulated data</source>
<translation>Dados simulados</translation>
</message>
<message>
<source>Simulated data: not a real mine</source>
<translation>Dados simulados: não é uma mina real</translation>
</message>
<message>
<source>Simulated data: these figures describe no real mine or sample.</source>
<translation>Dados simulados: estes números não descrevem nenhuma mina ou amostra real.</translation>
</message>
<message>
<source>Simulating a mine</source>
<translation>Simulando uma mina</translation>
</message>
<message>
<source>Simulating laboratory spectra</source>
<translation>Simulando espectros de laboratório</translation>
</message>
<message>
<source>Single pixels</source>
<translation>Pixels individuais</translation>
</message>
<message>
<source>Sizing the hidden layers</source>
<translation>Dimensionamento das camadas ocultas</translation>
</message>
<message>
<source>Smallest take (t)</source>
<translation>Retirada mínima (t)</translation>
</message>
<message>
<source>Smooth, transform and fuse lab spectra, and export them with their PCA scores.</source>
<translation>Suaviza, transforma e funde espectros de laboratório e os exporta com os escores da PCA.</translation>
</message>
<message>
<source>Some SVC scans have matched detectors and some do not, which shifts the iron band at 900 nm. Do not mix them in one calibration.</source>
<translation>Algumas leituras SVC têm os detectores ajustados entre si e outras não, o que desloca a banda do ferro em 900 nm. Não as misture em uma calibração.</translation>
</message>
<message>
<source>Some holes stand on several rows of {table}, which all count as samples of the surface. If they are intervals, name their depths FROM and TO.</source>
<translation>Alguns furos ocupam várias linhas de {table}, e todas contam como amostras de superfície. Se forem intervalos, nomeie suas profundidades FROM e TO.</translation>
</message>
<message>
<source>Some names differ only in a counter, but nothing showed them to be one sample, so they were kept apart. If they are replicates, give the assays, or set the replicates to 'counter' (--replicates) or the scans per sample.</source>
<translation>Alguns nomes diferem só por um contador, mas nada indicou que fossem uma só amostra, por isso ficaram separados. Se forem réplicas, informe as análises, ou defina as réplicas como 'counter' (--replicates), ou defina as leituras por amostra.</translation>
</message>
<message>
<source>Some of the area lies beyond the ground that the model was validated for, so it is extrapolated. To grade it, train on samples from there too.</source>
<translation>Parte da área fica além do terreno para o qual o modelo foi validado, e é extrapolada. Para dar-lhe teor, treine também com amostras de lá.</translation>
</message>
<message>
<source>Some polygons do not exist in {crs:.80}. Check their CRS.</source>
<translation>Alguns polígonos não existem em {crs:.80}. Verifique o SRC deles.</translation>
</message>
<message>
<source>Some rows give {column} in {others}. They were converted to {unit}.</source>
<translation>Algumas linhas dão {column} em {others}. Foram convertidas para {unit}.</translation>
</message>
<message>
<source>Some spectra have gaps, so the wavelets cannot be compared.</source>
<translation>Alguns espectros têm lacunas, então as wavelets não podem ser comparadas.</translation>
</message>
<message>
<source>Source</source>
<translation>Origem</translation>
</message>
<message>
<source>Spectra</source>
<translation>Espectros</translation>
</message>
<message>
<source>Spectra as satellite bands</source>
<translation>Espectros como bandas de satélite</translation>
</message>
<message>
<source>Spectra report</source>
<translation>Relatório dos espectros</translation>
</message>
<message>
<source>Spectra table</source>
<translation>Tabela de espectros</translation>
</message>
<message>
<source>Spectra weigh {spectra:.2f}, and kriging (range {range:.0f} m) {kriging:.2f}.</source>
<translation>Os espectros pesam {spectra:.2f}, e a krigagem (alcance de {range:.0f} m), {kriging:.2f}.</translation>
</message>
<message>
<source>Spectra: {drawn} of {count} samples.</source>
<translation>Espectros: {drawn} de {count} amostras.</translation>
</message>
<message>
<source>Spread of the scores</source>
<translation>Dispersão das métricas</translation>
</message>
<message>
<source>Standard deviation</source>
<translation>Desvio padrão</translation>
</message>
<message>
<source>Standard error</source>
<translation>Erro padrão</translation>
</message>
<message>
<source>Start here</source>
<translation>Comece aqui</translation>
</message>
<message>
<source>Status</source>
<translation>Situação</translation>
</message>
<message>
<source>Status of each pixel</source>
<translation>Situação de cada pixel</translation>
</message>
<message>
<source>Steepest slope (degrees)</source>
<translation>Declividade máxima (graus)</translation>
</message>
<message>
<source>Such as 2025-03-01. Dates are in UTC.</source>
<translation>Por exemplo, 2025-03-01. As datas são em UTC.</translation>
</message>
<message>
<source>Such as 2025-04-30. It is included.</source>
<translation>Por exemplo, 2025-04-30. Ela é incluída.</translation>
</message>
<message>
<source>Such as TFe_pct&gt;=30 SiO2_pct&lt;=55: what ore must meet, beside or in place of a cut-off.</source>
<translation>Como TFe_pct&gt;=30 SiO2_pct&lt;=55: o que o minério deve atender, além do teor de corte ou no lugar dele.</translation>
</message>
<message>
<source>Such as TFe_pct&gt;=35 SiO2_pct&lt;=45: the least or the most of each grade, by its column.</source>
<translation>Como TFe_pct&gt;=35 SiO2_pct&lt;=45: o mínimo ou o máximo de cada teor, pela sua coluna.</translation>
</message>
<message>
<source>Such as landsat-c2-l2. If not set: Sentinel-2, or Landsat where the span has none.</source>
<translation>Por exemplo, landsat-c2-l2. Se não definido: Sentinel-2, ou Landsat se não houver Sentinel-2 no período.</translation>
</message>
<message>
<source>Sun's elevation and azimuth</source>
<translation>Elevação e azimute do sol</translation>
</message>
<message>
<source>Surface reflectance: a Sentinel-2, Landsat or HLS product (its folder, archive, metadata file or any one band), a multi-band raster, or a hyperspectral cube. Several dates or tiles, or a folder of them, fill each other's holes.</source>
<translation>Reflectância de superfície: um produto Sentinel-2, Landsat ou HLS (sua pasta, arquivo compactado, arquivo de metadados ou qualquer banda), um raster multibanda ou um cubo hiperespectral. Várias datas ou tiles, ou uma pasta com eles, preenchem as lacunas uns dos outros.</translation>
</message>
<message>
<source>Suspect assays</source>
<translation>Análises suspeitas</translation>
</message>
<message>
<source>TFE Mapper is ready.</source>
<translation>O TFE Mapper está pronto.</translation>
</message>
<message>
<source>TFE Mapper needs QGIS 3.22 or later with Python 3.10 or later, but this QGIS has Python {version}. Install QGIS 3.40 or later on Windows, or QGIS 4 on macOS.</source>
<translation>O TFE Mapper precisa do QGIS 3.22 ou posterior com Python 3.10 ou posterior, mas este QGIS tem o Python {version}. Instale o QGIS 3.40 ou posterior no Windows, ou o QGIS 4 no macOS.</translation>
</message>
<message>
<source>TFe, second date</source>
<translation>TFe, segunda data</translation>
</message>
<message>
<source>TFe, trained again</source>
<translation>TFe, após novo treino</translation>
</message>
<message>
<source>Table</source>
<translation>Tabela</translation>
</message>
<message>
<source>Table of samples</source>
<translation>Tabela de amostras</translation>
</message>
<message>
<source>Take (t)</source>
<translation>Retirar (t)</translation>
</message>
<message>
<source>Take all</source>
<translation>Retirar tudo</translation>
</message>
<message>
<source>Take out haze, wetness and dimmer light, as seen at the model's samples. Without it, the bounds may not hold on another date.</source>
<translation>Remover névoa, umidade e luz mais fraca, como vistas nas amostras do modelo. Sem isso, os limites podem não valer em outra data.</translation>
</message>
<message>
<source>Take part</source>
<translation>Retirar parte</translation>
</message>
<message>
<source>Take the samples by rank. The shares are estimates, since training sets the area of applicability anew. A map grades less, since it also leaves out the fringes of unlike ground.</source>
<translation>Colete as amostras por prioridade. As frações são estimativas, pois o treino redefine a área de aplicabilidade. Um mapa cobre menos, pois também deixa de fora as bordas do terreno diferente.</translation>
</message>
<message>
<source>Take {tonnes:,.0f} t from {taken} of the {count} sources.</source>
<translation>Retire {tonnes:,.0f} t de {taken} das {count} origens.</translation>
</message>
<message>
<source>Target</source>
<translation>Variável-alvo</translation>
</message>
<message>
<source>Temperature estimate</source>
<translation>Estimativa da temperatura</translation>
</message>
<message>
<source>Temperatures</source>
<translation>Temperaturas</translation>
</message>
<message>
<source>That error is itself an estimate from {count} samples: it may be anything from {low} to {high}.</source>
<translation>Esse erro é ele mesmo uma estimativa de {count} amostras: pode ir de {low} a {high}.</translation>
</message>
<message>
<source>That is even without the confidence (--confidence).</source>
<translation>Isso vale mesmo sem a confiança (--confidence).</translation>
</message>
<message>
<source>That is with a confidence (--confidence) of {confidence:g}; without one, there is a blend.</source>
<translation>Isso vale com uma confiança (--confidence) de {confidence:g}; sem ela, existe um blend.</translation>
</message>
<message>
<source>The 'quantity' of {table} is {quantities}. Give raw spectra that are all reflectance or all emissivity.</source>
<translation>A coluna 'quantity' de {table} é {quantities}. Informe espectros brutos, todos de reflectância ou todos de emissividade.</translation>
</message>
<message>
<source>The DEM (--dem) has no heights for {share:.0f} % of {what}. There, no shade is masked, no slope is corrected and no sample is planned.</source>
<translation>O MDE (--dem) deixa {what} sem altitudes em {share:.0f} % do total. Ali, nenhuma sombra é mascarada, nenhum talude é corrigido e nenhuma amostra é planejada.</translation>
</message>
<message>
<source>The DEM (--dem) {name} has no heights under {scene}. Check its CRS.</source>
<translation>O MDE (--dem) {name} não tem altitudes sob {scene}. Verifique seu SRC.</translation>
</message>
<message>
<source>The DEM (--dem) {name} has {count} bands. Give a raster of heights alone, and no picture of them.</source>
<translation>O MDE (--dem) {name} tem {count} bandas. Informe um raster só de altitudes, e não uma imagem delas.</translation>
</message>
<message>
<source>The DEM (--dem) {name} holds {code:g}, which is no height, beside another code for no data. Give all its holes one code.</source>
<translation>O MDE (--dem) {name} contém {code:g}, que não é uma altitude, além de outro código de ausência de dados. Use um só código em todas as lacunas.</translation>
</message>
<message>
<source>The GeoTIFF holds reflectance from 0 to 1 on the finest band's grid, with named bands, and no value under cloud, shadow, vegetation or water. It remembers its sensor or wavelengths, its date and its covariates, so the other tools open it with no further parameter. Give an area to keep only the mine.</source>
<translation>O GeoTIFF contém reflectância de 0 a 1 na grade da banda mais fina, com bandas nomeadas e sem valor sob nuvem, sombra, vegetação ou água. Ele guarda o sensor ou os comprimentos de onda, a data e as covariáveis, de modo que as outras ferramentas o abrem sem mais parâmetros. Informe uma área para manter só a mina.</translation>
</message>
<message>
<source>The GeoTIFF to write.</source>
<translation>O GeoTIFF a gravar.</translation>
</message>
<message>
<source>The Python package {package} is missing. Run the tool 'Check the installation' (check), which says how to get it.</source>
<translation>Falta o pacote Python {package}. Execute a ferramenta 'Verificar a instalação' (check), que diz como obtê-lo.</translation>
</message>
<message>
<source>The address of a STAC API. If not set: Earth Search, with Planetary Computer for Landsat and for the dates that Earth Search lacks.</source>
<translation>O endereço de uma API STAC. Se não definido: Earth Search, com o Planetary Computer para o Landsat e para as datas que faltam no Earth Search.</translation>
</message>
<message>
<source>The archive {name} is truncated or damaged ({cause:.80}). Download it again.</source>
<translation>O arquivo compactado {name} está truncado ou danificado ({cause:.80}). Baixe-o novamente.</translation>
</message>
<message>
<source>The area or extent lies outside the scene, which covers {bounds}. Check its CRS, and that this is the right scene.</source>
<translation>A área ou extensão está fora da cena, que cobre {bounds}. Verifique o SRC dela e se esta é a cena certa.</translation>
</message>
<message>
<source>The assays differ from {name} by {times:.1f} times the error that it states, so the bounds are widened.</source>
<translation>As análises diferem de {name} em {times:.1f} vezes o erro que ele informa, por isso os limites são alargados.</translation>
</message>
<message>
<source>The assays fit the scene clearly better when shifted by {east:g} m east and {north:g} m north in all (R2 {shifted:.2f}, against {given:.2f} now), so check their CRS and datum, or apply that with --shift {east:g},{north:g}.</source>
<translation>As análises se ajustam claramente melhor à cena quando deslocadas {east:g} m a leste e {north:g} m a norte ao todo (R2 {shifted:.2f}, contra {given:.2f} agora); confira seu SRC e datum, ou aplique isso com --shift {east:g},{north:g}.</translation>
</message>
<message>
<source>The assays hardly vary. Sample both rich and poor ground.</source>
<translation>As análises quase não variam. Amostre terreno rico e pobre.</translation>
</message>
<message>
<source>The assays of what the map shows, such as TFe_pct.</source>
<translation>As análises do que o mapa mostra, como TFe_pct.</translation>
</message>
<message>
<source>The assays' grade, such as TFe_pct. If not set: the column that the map was made from.</source>
<translation>O teor das análises, como TFe_pct. Se não definido: a coluna com que o mapa foi feito.</translation>
</message>
<message>
<source>The assays' positions are not used, since ground near some of them has been mined between their date and the map's, or may have been.</source>
<translation>As posições das análises não são usadas, pois o terreno perto de algumas foi, ou pode ter sido, lavrado entre a data delas e a do mapa.</translation>
</message>
<message>
<source>The assays' positions are not used: with them the held-out error was {located:.3g}, and without them {alone:.3g}.</source>
<translation>As posições das análises não são usadas: com elas o erro de validação foi {located:.3g}, e sem elas, {alone:.3g}.</translation>
</message>
<message>
<source>The assays' positions do not serve {name}, and from the spectra alone the model is unusable (RMSE {rmse:.3g}, against {mean_rmse:.3g} for the mean grade). Train a model on new assays, or allow an unusable model (--allow-unusable).</source>
<translation>As posições das análises não servem a {name}, e só pelos espectros o modelo é inutilizável (RMSE {rmse:.3g}, contra {mean_rmse:.3g} do teor médio). Treine um modelo com novas análises, ou permita um modelo inutilizável (--allow-unusable).</translation>
</message>
<message>
<source>The assays' positions do not serve {name}, so it is graded from its spectra alone, with their own validated error (RMSE {rmse:.3g}).</source>
<translation>As posições das análises não servem a {name}, que recebe teor só pelos espectros, com o erro validado deles (RMSE {rmse:.3g}).</translation>
</message>
<message>
<source>The band order (--band-order) names {given} bands, but {name} has {count}. Name each one; a dash skips a band.</source>
<translation>A ordem das bandas (--band-order) cita {given} bandas, mas {name} tem {count}. Nomeie todas; um hífen pula uma banda.</translation>
</message>
<message>
<source>The bands of {name} ({bands}) could be those of {sensors}, which number their colours differently. Set the sensor (--sensor), or the wavelengths (--wavelengths).</source>
<translation>As bandas de {name} ({bands}) podem ser as de {sensors}, que numeram as cores de modo diferente. Defina o sensor (--sensor) ou os comprimentos de onda (--wavelengths).</translation>
</message>
<message>
<source>The bands of {name} are taken to be {bands}.</source>
<translation>Presume-se que as bandas de {name} sejam {bands}.</translation>
</message>
<message>
<source>The bands of {table} are near {here:.4g}, but the model's are near {there:.4g}: they are on another scale. Set the scaling (--scaling), here and when training.</source>
<translation>As bandas de {table} ficam perto de {here:.4g}, mas as do modelo, perto de {there:.4g}: estão em outra escala. Defina a escala (--scaling), aqui e no treino.</translation>
</message>
<message>
<source>The bands on the spectra, and how each follows the grade.</source>
<translation>As bandas sobre os espectros e como cada uma acompanha o teor.</translation>
</message>
<message>
<source>The bands were chosen on all samples, which flatters any later test on them. Give train the raw spectra and this recipe: it chooses inside each fold.</source>
<translation>As bandas foram escolhidas com todas as amostras, o que torna otimista qualquer teste posterior com elas. Passe a train os espectros brutos e esta receita: ele escolhe dentro de cada partição.</translation>
</message>
<message>
<source>The bands {bands} are not all {sensor} bands. Check the sensor (--sensor), and keep one sensor's bands.</source>
<translation>Nem todas as bandas {bands} são do {sensor}. Verifique o sensor (--sensor) e mantenha as bandas de um só sensor.</translation>
</message>
<message>
<source>The bands' importance, for the spectra alone: how much the error rises when each is shuffled. Similar bands stand in for each other.</source>
<translation>A importância das bandas, só para os espectros: quanto o erro sobe quando cada uma é embaralhada. Bandas parecidas se substituem.</translation>
</message>
<message>
<source>The bench's level, which the drawing and the centroids get as Z. If not set: 0.</source>
<translation>A cota da bancada, que o desenho e os centroides recebem como Z. Se não definido: 0.</translation>
</message>
<message>
<source>The best ranges in which |r| is at least {threshold:g}:</source>
<translation>As melhores faixas em que |r| é pelo menos {threshold:g}:</translation>
</message>
<message>
<source>The blend has {grade:.5g} for {limit}.</source>
<translation>O blend tem {grade:.5g} para {limit}.</translation>
</message>
<message>
<source>The blend lies so near {limit} that its chance of meeting it is {chance:.0f} %. For a safer one, give a confidence (--confidence), such as 0.9.</source>
<translation>O blend fica tão perto de {limit} que a probabilidade de atender a essa restrição é de {chance:.0f} %. Para um mais seguro, informe uma confiança (--confidence), como 0.9.</translation>
</message>
<message>
<source>The blend spares the richest ore or, if the sources have a cost column, costs least. Where they have bounds, you get the chance that it truly meets each limit. Right on a limit that is a half or less, so give a confidence if a miss is costly.</source>
<translation>O blend poupa o minério mais rico ou, se as origens têm uma coluna de custo, tem o menor custo. Se elas têm limites de 90 %, você obtém a probabilidade de ele realmente atender a cada restrição. Ela é de 50 % para um blend exatamente no valor da restrição; por isso, informe uma confiança se sair da especificação custar caro.</translation>
</message>
<message>
<source>The blend's grades, its chances, and what to take.</source>
<translation>Os teores do blend, suas probabilidades e o que retirar.</translation>
</message>
<message>
<source>The blocks by class, with their mean grade where it fits.</source>
<translation>Os blocos por classe, com o teor médio onde couber.</translation>
</message>
<message>
<source>The bounds usually lie {width} from a grade, and are meant to hold {share:.0f} % of true grades. They follow the errors at each grade, and widen where ground is less like the samples.</source>
<translation>Os limites costumam ficar a {width} de um teor e devem conter {share:.0f} % dos teores reais. Seguem os erros em cada teor e se alargam onde o terreno se parece menos com as amostras.</translation>
</message>
<message>
<source>The catalogue (--catalogue) must be the address of a STAC API, and begin with https:// or http://.</source>
<translation>O catálogo (--catalogue) deve ser o endereço de uma API STAC e começar com https:// ou http://.</translation>
</message>
<message>
<source>The catalogue says that the +1000 offset is still in {name}, which is often wrong of this collection, and the pixels cannot settle it. Try another collection (--collection) or catalogue (--catalogue).</source>
<translation>O catálogo diz que o deslocamento de +1000 ainda está em {name}, o que muitas vezes é falso nesta coleção, e os pixels não permitem decidir. Tente outra coleção (--collection) ou outro catálogo (--catalogue).</translation>
</message>
<message>
<source>The chance is that of the true grade meeting the limit. It follows from the sources' 90 % bounds, and allows for their erring alike, most of all where they lie close. It also allows for flattery: a blend is chosen by estimates, and may take those that err on the good side.</source>
<translation>A probabilidade é a de o teor verdadeiro atender à restrição. Ela decorre dos limites de 90 % das origens e considera que elas erram de modo parecido, sobretudo quando estão próximas. Também considera o otimismo: um blend é escolhido por estimativas, e pode ficar com as que erram para o lado bom.</translation>
</message>
<message>
<source>The clearest date</source>
<translation>A data mais limpa</translation>
</message>
<message>
<source>The column '{field}' must hold a number from {low:g} to {high:g}, but does not for these blocks: {ids}.</source>
<translation>A coluna '{field}' deve conter um número de {low:g} a {high:g}, o que não ocorre nestes blocos: {ids}.</translation>
</message>
<message>
<source>The column '{group}' parts the samples into only {count} groups, and validation needs {fewest}. Choose another, or none.</source>
<translation>A coluna '{group}' divide as amostras em só {count} grupos, e a validação precisa de {fewest}. Escolha outra, ou nenhuma.</translation>
</message>
<message>
<source>The column for the report's grade classes. By default, the first one in percent.</source>
<translation>A coluna para as classes de teor do relatório. Por padrão, a primeira em porcentagem.</translation>
</message>
<message>
<source>The column of grades, such as TFe.</source>
<translation>A coluna de teores, como TFe.</translation>
</message>
<message>
<source>The columns of {table} that describe its bands are cut short or edited. Run 'extract' again, and save it as CSV or GeoPackage.</source>
<translation>As colunas de {table} que descrevem suas bandas foram truncadas ou editadas. Execute 'extract' novamente e salve como CSV ou GeoPackage.</translation>
</message>
<message>
<source>The correlation by wavelength, the two-domain maps and the best ranges.</source>
<translation>A correlação por comprimento de onda, os mapas de dois domínios e as melhores faixas.</translation>
</message>
<message>
<source>The cost of a tonne from each source. A column named 'cost' is used without this.</source>
<translation>O custo de uma tonelada de cada origem. Uma coluna chamada 'cost' é usada mesmo sem esta opção.</translation>
</message>
<message>
<source>The covariate '{name}' is named like a band or another covariate. Rename its file.</source>
<translation>A covariável '{name}' tem o mesmo nome de uma banda ou de outra covariável. Renomeie o arquivo dela.</translation>
</message>
<message>
<source>The covariate {name} has no value at any point. Check its CRS.</source>
<translation>A covariável {name} não tem valor em nenhum ponto. Verifique seu SRC.</translation>
</message>
<message>
<source>The covariate {name} has no value at {count} points, so they are masked.</source>
<translation>A covariável {name} não tem valor em {count} pontos, por isso eles são mascarados.</translation>
</message>
<message>
<source>The covariate {name} lies outside {scene}. Check its CRS.</source>
<translation>A covariável {name} fica fora de {scene}. Verifique seu SRC.</translation>
</message>
<message>
<source>The cut-off {cutoff:g} lies outside the assays, which run from {low:.4g} to {high:.4g}. Check its unit.</source>
<translation>O teor de corte {cutoff:g} está fora das análises, que vão de {low:.4g} a {high:.4g}. Verifique a unidade.</translation>
</message>
<message>
<source>The cut-off {cutoff:g} lies outside the grades of {name}, which run from {low:.4g} to {high:.4g}. Check its unit.</source>
<translation>O teor de corte {cutoff:g} está fora dos teores de {name}, que vão de {low:.4g} a {high:.4g}. Verifique a unidade.</translation>
</message>
<message>
<source>The date '{value}' ({option}) does not name one day. Write it with the year first, such as 2025-03-01.</source>
<translation>A data '{value}' ({option}) não identifica um único dia. Escreva-a com o ano primeiro, como 2025-03-01.</translation>
</message>
<message>
<source>The date (--date) is '{date}', but must be that of a scene, with the year first: {dates}.</source>
<translation>A data (--date) é '{date}', mas deve ser a de uma cena, com o ano primeiro: {dates}.</translation>
</message>
<message>
<source>The date of one of several scenes, such as 2024-03-18. If not set: the latest.</source>
<translation>A data de uma entre várias cenas, como 2024-03-18. Se não definido: a mais recente.</translation>
</message>
<message>
<source>The default is among the most accurate. Some only repeat the experiments of Xu et al. (2023) and Bao et al. (2022), and may lose to guessing the mean.</source>
<translation>O padrão está entre os mais exatos. Alguns só repetem os experimentos de Xu et al. (2023) e Bao et al. (2022), e podem perder para o palpite da média.</translation>
</message>
<message>
<source>The depth to be dug, in metres. With a density, it gives tonnes.</source>
<translation>A profundidade a lavrar, em metros. Com a densidade, fornece a tonelagem.</translation>
</message>
<message>
<source>The disk is full. Free some space, or write to another disk.</source>
<translation>O disco está cheio. Libere espaço ou grave em outro disco.</translation>
</message>
<message>
<source>The drawing and the centroids are in {crs:.80}, at an elevation (--elevation) of {z:g}.</source>
<translation>O desenho e os centroides usam {crs:.80}, na cota (--elevation) {z:g}.</translation>
</message>
<message>
<source>The dry bulk density, in tonnes per cubic metre.</source>
<translation>A densidade aparente seca, em toneladas por metro cúbico.</translation>
</message>
<message>
<source>The extent (--extent) is '{extent}', but must be xmin,xmax,ymin,ymax, each minimum below its maximum.</source>
<translation>A extensão (--extent) é '{extent}', mas deve ser xmin,xmax,ymin,ymax, com cada mínimo abaixo do seu máximo.</translation>
</message>
<message>
<source>The file</source>
<translation>O arquivo</translation>
</message>
<message>
<source>The files of {name} name their bands, so the band order is not used.</source>
<translation>Os arquivos de {name} nomeiam suas bandas, por isso a ordem das bandas não é usada.</translation>
</message>
<message>
<source>The folder also holds later stacks: {files}. A map of the folder is of its latest date, unless you give another (--date).</source>
<translation>A pasta também contém pilhas posteriores: {files}. Um mapa da pasta é da data mais recente, a menos que você informe outra (--date).</translation>
</message>
<message>
<source>The folder also holds {count} stacks of other dates.</source>
<translation>A pasta também contém {count} pilhas de outras datas.</translation>
</message>
<message>
<source>The folds imitate a map of these polygons, and the model grades nothing beyond them. If not set: the ground that the samples cover.</source>
<translation>As partições imitam um mapa destes polígonos, e o modelo não dá teor além deles. Se não definido: o terreno que as amostras cobrem.</translation>
</message>
<message>
<source>The folds, each predicted from the others, and the outline of the validated area.</source>
<translation>As partições, cada uma prevista pelas outras, e o contorno da área validada.</translation>
</message>
<message>
<source>The fusion '{fusion}' needs VIS-NIR spectra in the main table (--table), with a column a wavelength.</source>
<translation>A fusão '{fusion}' requer espectros VIS-NIR na tabela principal (--table), com uma coluna por comprimento de onda.</translation>
</message>
<message>
<source>The fusion '{fusion}' needs thermal spectra. Give their table (--thermal).</source>
<translation>A fusão '{fusion}' requer espectros termais. Informe a tabela deles (--thermal).</translation>
</message>
<message>
<source>The grade that colours the scores, and by which a recipe chooses bands.</source>
<translation>O teor que colore os escores e pelo qual a receita escolhe as bandas.</translation>
</message>
<message>
<source>The grade to learn, such as TFe_pct.</source>
<translation>O teor a aprender, como TFe_pct.</translation>
</message>
<message>
<source>The grade to learn, such as TFe_pct. Several, the main one first, are validated on the same folds, and each one's files are named NAME_TARGET.</source>
<translation>O teor a aprender, como TFe_pct. Se forem vários, com o principal primeiro, são validados nas mesmas partições, e os arquivos de cada um recebem o nome NAME_TARGET.</translation>
</message>
<message>
<source>The grade, and the samples.</source>
<translation>O teor e as amostras.</translation>
</message>
<message>
<source>The grades at the ends of the continuous legend, such as 15,45, so that maps of several dates and models share it. Without them it spans the model's assays.</source>
<translation>Os teores nos extremos da legenda contínua, como 15,45, para que mapas de várias datas e modelos a compartilhem. Sem eles, ela abrange as análises do modelo.</translation>
</message>
<message>
<source>The ground to exclude (--exclude) in {table} lies outside {scene}. Check its CRS or mine grid (--local-grid).</source>
<translation>O terreno a excluir (--exclude) em {table} fica fora de {scene}. Verifique seu SRC ou a malha da mina (--local-grid).</translation>
</message>
<message>
<source>The header of {name} lists {given} values of '{key}' for {count} bands. Mend it, or export the file again.</source>
<translation>O cabeçalho de {name} lista {given} valores de '{key}' para {count} bandas. Corrija-o ou exporte o arquivo novamente.</translation>
</message>
<message>
<source>The heights of {name} are taken to be in feet, as its CRS is. If they are metres, say so (--dem-unit).</source>
<translation>As altitudes de {name} são consideradas em pés, como o seu SRC. Se forem em metros, informe isso (--dem-unit).</translation>
</message>
<message>
<source>The held-out error for each size of network.</source>
<translation>O erro nas amostras retidas para cada tamanho de rede.</translation>
</message>
<message>
<source>The held-out error of a linear regression after each denoising.</source>
<translation>O erro de uma regressão linear nas amostras retidas, após cada remoção de ruído.</translation>
</message>
<message>
<source>The holes of {name} were filled from {dates}, but its date raster does not lie beside it. All is taken to be of {date}, so the bounds may not hold on filled ground.</source>
<translation>As lacunas de {name} foram preenchidas com dados de {dates}, mas o raster de datas não está ao lado dele. Tudo é considerado de {date}, por isso os limites podem não valer no terreno preenchido.</translation>
</message>
<message>
<source>The images in {name} are left out: {names}.</source>
<translation>As imagens em {name} ficam de fora: {names}.</translation>
</message>
<message>
<source>The instrument reported saturation, which is often harmless</source>
<translation>O instrumento indicou saturação, o que muitas vezes é inofensivo</translation>
</message>
<message>
<source>The items have no quality layer, so the pit's own cloud is unknown. Dates go by the catalogue's figure for the whole tile, or count as clear without one. Look at each stack before you use it.</source>
<translation>Os itens não têm camada de qualidade, por isso não se sabe quanta nuvem há sobre a cava. As datas seguem o valor do catálogo para o tile inteiro ou, na falta dele, contam como limpas. Examine cada pilha antes de usá-la.</translation>
</message>
<message>
<source>The largest emissivity from 7.5 to 13 um, which that estimate assumes.</source>
<translation>A maior emissividade de 7.5 a 13 um, suposta por essa estimativa.</translation>
</message>
<message>
<source>The last date (--end), {end}, is before the first (--start), {start}.</source>
<translation>A data final (--end), {end}, é anterior à inicial (--start), {start}.</translation>
</message>
<message>
<source>The later grade minus the earlier, then its error.</source>
<translation>O teor posterior menos o anterior e, em seguida, seu erro.</translation>
</message>
<message>
<source>The later map is of {after}, which is before {before}. Swap the maps, or read rises as falls.</source>
<translation>O mapa posterior é de {after}, antes de {before}. Troque os mapas ou leia aumentos como quedas.</translation>
</message>
<message>
<source>The layer {name} has {shown} of the {held} features in {file}, since QGIS parts them by their kind of shape. To use them all, pick the file itself.</source>
<translation>A camada {name} tem {shown} das {held} feições de {file}, pois o QGIS as separa pelo tipo de geometria. Para usar todas, escolha o próprio arquivo.</translation>
</message>
<message>
<source>The layer {name} is set to {crs:.80}, but its file says otherwise. Write the CRS into the file with GDAL's 'Assign projection', or set the layer's CRS back.</source>
<translation>A camada {name} está definida como {crs:.80}, mas seu arquivo diz outra coisa. Grave o SRC no arquivo com 'Atribuir projeção', do GDAL, ou restaure o SRC da camada.</translation>
</message>
<message>
<source>The layer {name} keeps your style, whose legend may no longer fit. For the new one, choose Style &gt; Restore Default in its properties.</source>
<translation>A camada {name} mantém o seu estilo, cuja legenda pode não servir mais. Para o novo, escolha Estilo &gt; Restaurar Padrão nas propriedades dela.</translation>
</message>
<message>
<source>The learner to resample.</source>
<translation>O algoritmo a avaliar por reamostragem.</translation>
</message>
<message>
<source>The least distance between samples, old or new. Without it, one suits the area.</source>
<translation>A menor distância entre amostras, antigas ou novas. Sem ela, usa-se uma adequada à área.</translation>
</message>
<message>
<source>The least error is that of {learner} on {input}: {error}. The best of many tries flatters itself a little, and small differences may be chance.</source>
<translation>O menor erro é o de {learner} com {input}: {error}. A melhor de muitas tentativas é um pouco otimista, e pequenas diferenças podem ser acaso.</translation>
</message>
<message>
<source>The legend's range (--legend-range) is '{value}', but must be a low and a high grade, such as 15,45.5.</source>
<translation>O intervalo da legenda (--legend-range) é '{value}', mas deve ser um teor baixo e um alto, como 15,45.5.</translation>
</message>
<message>
<source>The light and shade of the DEM (--dem) are not those of {name}, so no shade is masked and no slope is corrected. The DEM may be older than the benches, or misplaced, or the sun (--sun) may be wrong. Give a survey of about the scene's date.</source>
<translation>A luz e a sombra do MDE (--dem) não são as de {name}, por isso nenhuma sombra é mascarada e nenhum talude é corrigido. O MDE pode ser mais antigo que as bancadas ou estar deslocado, ou a posição do sol (--sun) pode estar errada. Informe um levantamento topográfico de data próxima à da cena.</translation>
</message>
<message>
<source>The limit {limit} (--limits) must name one of these grades: {names}. Give its map (--grade); one from elsewhere needs the grade in its file's name.</source>
<translation>A restrição {limit} (--limits) deve citar um destes teores: {names}. Informe o mapa dele (--grade); um mapa externo precisa ter o teor no nome do arquivo.</translation>
</message>
<message>
<source>The lowest grade of ore, in the map's unit; for a penalty such as SiO2, the highest. Two, such as 25 35, split low grade from high grade.</source>
<translation>O menor teor do minério, na unidade do mapa; para um contaminante como SiO2, o maior. Dois valores, como 25 35, separam o baixo teor do alto teor.</translation>
</message>
<message>
<source>The lowest grade of ore, or the highest of a penalty such as SiO2, in the map's unit.</source>
<translation>O menor teor do minério, ou o maior de um contaminante como SiO2, na unidade do mapa.</translation>
</message>
<message>
<source>The map</source>
<translation>O mapa</translation>
</message>
<message>
<source>The map against the new assays. A cross lies outside the bounds.</source>
<translation>O mapa contra as novas análises. Uma cruz indica um ponto fora dos limites.</translation>
</message>
<message>
<source>The map has the grade and its 90 % bounds. Cloud, shadow, vegetation, water and ground that is unlike the samples or beyond the validated area get no grade; the status raster says which is which. The scene must have bands of the same wavelengths and widths as the model's, and its covariates. The model's window is applied.</source>
<translation>O mapa tem o teor e seus limites de 90 %. Nuvem, sombra, vegetação, água e terreno diferente das amostras ou além da área validada ficam sem teor; o raster de situação diz qual é qual. A cena deve ter bandas com os mesmos comprimentos de onda e larguras das do modelo, e suas covariáveis. A janela do modelo é aplicada.</translation>
</message>
<message>
<source>The map shows no bias at {count} new assays ({figures}), but whether it still holds cannot be told without its stated error (--rmse).</source>
<translation>O mapa não mostra viés em {count} novas análises ({figures}), mas não é possível dizer se ainda vale sem o seu erro declarado (--rmse).</translation>
</message>
<message>
<source>The map's pixels lie about {from_map:.0f} m from a sample, but held-out samples lay only {held_out:.0f} m from one. Far from the samples, the error may be larger than stated.</source>
<translation>Os pixels do mapa ficam a cerca de {from_map:.0f} m de uma amostra, mas as amostras retidas ficaram a só {held_out:.0f} m de outra. Longe das amostras, o erro pode ser maior que o indicado.</translation>
</message>
<message>
<source>The maps may lie on different grids and CRSs; the result is on the coarser one.</source>
<translation>Os mapas podem ter grades e SRCs diferentes; o resultado fica na grade mais grosseira.</translation>
</message>
<message>
<source>The mean of the samples' outer products.</source>
<translation>A média dos produtos externos das amostras.</translation>
</message>
<message>
<source>The mean spectrum of each class of {grade}.</source>
<translation>O espectro médio de cada classe de {grade}.</translation>
</message>
<message>
<source>The metadata of {name} lists an offset, but the pixels show that it has been removed, so it is not applied.</source>
<translation>Os metadados de {name} listam um deslocamento, mas os pixels mostram que ele já foi removido, por isso não é aplicado.</translation>
</message>
<message>
<source>The metadata of {name} says that the +1000 offset is still in, which is often wrong of Earth Search's GeoTIFFs, and the pixels cannot settle it. Set the scaling (--scaling) to x10000+1000 if it is in, or to x10000 if it is not.</source>
<translation>Os metadados de {name} dizem que o deslocamento de +1000 ainda está presente, o que muitas vezes é falso nos GeoTIFFs do Earth Search, e os pixels não resolvem a dúvida. Defina a escala (--scaling) como x10000+1000 se estiver presente, ou x10000 se não estiver.</translation>
</message>
<message>
<source>The mine grid of {table} is fitted to {count} control points, with a scale of {scale:.6f}, turned {angle:.4f}° anticlockwise from UTM.</source>
<translation>A malha da mina de {table} foi ajustada a {count} pontos de controle, com escala de {scale:.6f}, girada {angle:.4f}° no sentido anti-horário em relação ao UTM.</translation>
</message>
<message>
<source>The mine grid of {table} is mirrored, as where X is north. Swap the names of its columns '{x}' and '{y}', and give east as x in every other file too (--x-column).</source>
<translation>A malha da mina de {table} está espelhada, como quando X é o norte. Troque os nomes das colunas '{x}' e '{y}', e dê o leste como x também nos outros arquivos (--x-column).</translation>
</message>
<message>
<source>The model</source>
<translation>O modelo</translation>
</message>
<message>
<source>The model does not know its bands' wavelengths, so those of {name} were matched by name alone. Check that both are of one sensor.</source>
<translation>O modelo não conhece os comprimentos de onda de suas bandas, por isso as de {name} foram associadas só pelo nome. Verifique se ambos são do mesmo sensor.</translation>
</message>
<message>
<source>The model has no validated area on the map, so far from its samples the error may be larger than stated.</source>
<translation>O modelo não tem área validada no mapa; longe de suas amostras, o erro pode ser maior que o declarado.</translation>
</message>
<message>
<source>The model is unusable: its error (RMSE {rmse:.3g}) is hardly better than guessing the mean grade ({mean_rmse:.3g}), if at all. Train it on more or better samples, or allow an unusable model (--allow-unusable).</source>
<translation>O modelo é inutilizável: seu erro (RMSE {rmse:.3g}) mal supera o uso do teor médio ({mean_rmse:.3g}), se é que supera. Treine-o com mais ou melhores amostras, ou permita um modelo inutilizável (--allow-unusable).</translation>
</message>
<message>
<source>The model is weak: the map shows broad trends at best.</source>
<translation>O modelo é fraco: o mapa mostra, no máximo, tendências gerais.</translation>
</message>
<message>
<source>The model learned '{covariate}' in {ours}, but here it is in {theirs}. Convert it.</source>
<translation>O modelo aprendeu '{covariate}' em {ours}, mas aqui ela está em {theirs}. Converta-a.</translation>
</message>
<message>
<source>The model reads a spectrum of {count} bands from {low:.0f} to {high:.0f} nm, but {name} has no band near {missed} nm. Give a cube that covers them, or train a model on this one.</source>
<translation>O modelo lê um espectro de {count} bandas de {low:.0f} a {high:.0f} nm, mas {name} não tem banda perto de {missed} nm. Informe um cubo que as cubra ou treine um modelo com este.</translation>
</message>
<message>
<source>The model should be trained again: at {count} new assays the map errs more than it claims, beyond chance ({figures}).</source>
<translation>O modelo deve ser treinado de novo: em {count} novas análises, o mapa erra mais do que declara, além do que o acaso explica ({figures}).</translation>
</message>
<message>
<source>The model should be trained again: at {count} new assays the map reads too high, beyond chance ({figures}).</source>
<translation>O modelo deve ser treinado de novo: em {count} novas análises, o mapa superestima o teor, além do que o acaso explica ({figures}).</translation>
</message>
<message>
<source>The model should be trained again: at {count} new assays the map reads too low, beyond chance ({figures}).</source>
<translation>O modelo deve ser treinado de novo: em {count} novas análises, o mapa subestima o teor, além do que o acaso explica ({figures}).</translation>
</message>
<message>
<source>The model still holds: at {count} new assays the map errs no more than its stated error and chance allow ({figures}).</source>
<translation>O modelo ainda vale: em {count} novas análises, o mapa não erra mais do que seu erro declarado e o acaso admitem ({figures}).</translation>
</message>
<message>
<source>The model takes bands, so no thermal spectra (--thermal) or fusion (--fusion) is used.</source>
<translation>O modelo usa bandas, por isso não são usados espectros termais (--thermal) nem fusão (--fusion).</translation>
</message>
<message>
<source>The model takes thermal spectra, which no scene has.</source>
<translation>O modelo usa espectros termais, que nenhuma cena tem.</translation>
</message>
<message>
<source>The model was not trained on a scene's reflectance, so it cannot say which ground is sampled. Give the existing samples (--points) instead.</source>
<translation>O modelo não foi treinado com a reflectância de uma cena, por isso não sabe qual terreno foi amostrado. Informe as amostras existentes (--points) no lugar dele.</translation>
</message>
<message>
<source>The model was trained on laboratory spectra. Powders are brighter and drier than a pit seen from orbit, so its error does not hold for a map. Train on the output of 'extract', with all its columns, or allow a laboratory model (--allow-laboratory).</source>
<translation>O modelo foi treinado com espectros de laboratório. Pós são mais claros e secos que uma cava vista de órbita, por isso seu erro não vale para um mapa. Treine com a saída de 'extract', com todas as suas colunas, ou permita um modelo de laboratório (--allow-laboratory).</translation>
</message>
<message>
<source>The model was trained on slopes that a DEM corrected for their light, so its error does not hold for {name}. Read the scene with a DEM (--dem) that fits it, or train without one.</source>
<translation>O modelo foi treinado em taludes com a iluminação corrigida por um MDE, por isso seu erro não vale para {name}. Leia a cena com um MDE (--dem) que corresponda a ela, ou treine sem MDE.</translation>
</message>
<message>
<source>The model was trained on values near {typical:.4g}, on an unknown scale, and the scene is reflectance. Say how the training table was scaled (--model-scaling), or train again with --scaling. The choices are {choices}.</source>
<translation>O modelo foi treinado com valores perto de {typical:.4g}, em escala desconhecida, e a cena é de reflectância. Informe a escala da tabela de treino (--model-scaling) ou treine de novo com --scaling. As opções são {choices}.</translation>
</message>
<message>
<source>The model was trained on {sensor} bands, but {name} is {other}, whose bands see other wavelengths. Use {sensor} data, or train a model on {other}.</source>
<translation>O modelo foi treinado com bandas do {sensor}, mas {name} é do {other}, cujas bandas captam outros comprimentos de onda. Use dados do {sensor} ou treine um modelo com {other}.</translation>
</message>
<message>
<source>The model was trained with a DEM of {ours:g} m cells, so its error does not hold with one of {theirs:g} m. Give a finer DEM (--dem), or train with this one.</source>
<translation>O modelo foi treinado com um MDE de células de {ours:g} m, por isso seu erro não vale com um de {theirs:g} m. Informe um MDE mais detalhado (--dem) ou treine com este.</translation>
</message>
<message>
<source>The model was trained without a DEM (--dem), and {name} is corrected by one. Train with it too, for the full gain and an error that is measured on such values.</source>
<translation>O modelo foi treinado sem MDE (--dem), e {name} tem correção por um. Treine também com ele, para ter todo o ganho e um erro medido em valores desse tipo.</translation>
</message>
<message>
<source>The model was validated only with its location, so it belongs to its own site and date, and {name} is not of those. Train it again: a new model serves both uses.</source>
<translation>O modelo só foi validado com sua localização, e pertence ao seu local e data; {name} não é deles. Treine-o de novo: um modelo novo serve aos dois usos.</translation>
</message>
<message>
<source>The model's bands are about {ours:.3g} nm wide, and those of {name} {theirs:.3g} nm, so they see absorptions differently. Train a model on this sensor.</source>
<translation>As bandas do modelo têm cerca de {ours:.3g} nm de largura, e as de {name}, {theirs:.3g} nm, por isso registram as absorções de modo diferente. Treine um modelo com este sensor.</translation>
</message>
<message>
<source>The model's bands are {wanted} and those of {name} are {found}, but the sensor of one is unknown. If both are {sensor}, set the sensor (--sensor {sensor}).</source>
<translation>As bandas do modelo são {wanted} e as de {name} são {found}, mas o sensor de um deles é desconhecido. Se ambos são {sensor}, defina o sensor (--sensor {sensor}).</translation>
</message>
<message>
<source>The names of a raster's bands, in order, such as B02,B03,B04,SCL. A dash skips one.</source>
<translation>Os nomes das bandas de um raster, em ordem, como B02,B03,B04,SCL. Um hífen pula uma banda.</translation>
</message>
<message>
<source>The narrowest strip that the shovel can dig on its own, in metres.</source>
<translation>A faixa mais estreita que a escavadeira consegue lavrar separadamente, em metros.</translation>
</message>
<message>
<source>The nearest that can be had is {limit}.</source>
<translation>O mais próximo que se consegue é {limit}.</translation>
</message>
<message>
<source>The network whose layers are sized. Xu et al. take vtelm; the others need minutes.</source>
<translation>A rede cujas camadas são dimensionadas. Xu et al. usam vtelm; as outras levam minutos.</translation>
</message>
<message>
<source>The nodes in each layer of an ELM network, such as 20,30. If not set: the learner's own.</source>
<translation>Os nós em cada camada de uma rede ELM, como 20,30. Se não definido: os do próprio algoritmo.</translation>
</message>
<message>
<source>The outer product of {first} x {second} bands is too large, so neighbouring bands were averaged, to at most {allowed} in each domain.</source>
<translation>O produto externo de {first} x {second} bandas é grande demais, por isso bandas vizinhas foram agrupadas pela média, até no máximo {allowed} em cada domínio.</translation>
</message>
<message>
<source>The outlines on all of these layers count: {layers}. To take one, name it as in '{name}|layername=NAME'.</source>
<translation>Contam os contornos de todas estas camadas: {layers}. Para usar uma só, indique-a como em '{name}|layername=NAME'.</translation>
</message>
<message>
<source>The output has the other {count}.</source>
<translation>A tabela traz as outras {count}.</translation>
</message>
<message>
<source>The output of 'blocks'. The picks aim at those whose call is most in doubt.</source>
<translation>A saída de 'blocks'. Os pontos escolhidos visam os blocos cuja decisão é mais duvidosa.</translation>
</message>
<message>
<source>The output {path} is also an input. Choose another name.</source>
<translation>A saída {path} também é uma entrada. Escolha outro nome.</translation>
</message>
<message>
<source>The picks are ranked, so a crew that stops early has taken the best. With a DEM they keep off steep ground. Without one they know nothing of slopes: draw the area round the ground that is safe to walk.</source>
<translation>Os pontos são ordenados por prioridade: uma equipe que pare antes terá coletado os melhores. Com um MDE, eles evitam terreno íngreme. Sem ele, ignoram os taludes: desenhe a área em torno do terreno onde é seguro andar.</translation>
</message>
<message>
<source>The picks know nothing of berms or blasting, nor of slopes without a DEM. Check that each is safe to reach.</source>
<translation>Os pontos escolhidos ignoram bermas e detonações e, sem um MDE, também os taludes. Verifique se o acesso a cada um é seguro.</translation>
</message>
<message>
<source>The pit is clear enough on none of the {count} dates. At best, on {date}, {hidden:.0f} % is under cloud or snow, or not seen. Widen the span of dates, or allow more cloud (--max-cloud).</source>
<translation>A cava não está suficientemente limpa em nenhuma das {count} datas. Na melhor, {date}, {hidden:.0f} % está sob nuvem ou neve, ou não foi imageado. Amplie o período ou permita mais nuvens (--max-cloud).</translation>
</message>
<message>
<source>The pit's outline. Give this, the points, or both.</source>
<translation>O contorno da cava. Informe o contorno, os pontos ou ambos.</translation>
</message>
<message>
<source>The plate's emissivity is impossible. Set it (--plate-emissivity).</source>
<translation>A emissividade da placa é impossível. Defina-a (--plate-emissivity).</translation>
</message>
<message>
<source>The points to sample, best first.</source>
<translation>Os pontos a amostrar, os melhores primeiro.</translation>
</message>
<message>
<source>The polygons, with their classes and grades.</source>
<translation>Os polígonos, com suas classes e teores.</translation>
</message>
<message>
<source>The polygons, with their grades and classes.</source>
<translation>Os polígonos, com seus teores e classes.</translation>
</message>
<message>
<source>The positions in {table} are not used: they lie away from the model's samples, or in another CRS (--crs). The bounds hold only on the ground that was validated.</source>
<translation>As posições em {table} não são usadas: ficam longe das amostras do modelo, ou em outro SRC (--crs). Os limites só valem no terreno que foi validado.</translation>
</message>
<message>
<source>The recipe '{recipe}' sets several views side by side. Correlate one at a time: give only the steps between two '+' signs.</source>
<translation>A receita '{recipe}' põe várias versões do espectro lado a lado. Correlacione uma por vez: informe só as etapas entre dois sinais '+'.</translation>
</message>
<message>
<source>The recipe (--recipe) is for spectra, so it is not used on these bands.</source>
<translation>A receita (--recipe) é para espectros, por isso não é usada nestas bandas.</translation>
</message>
<message>
<source>The recipe has no step '{step}'. Give a preset ({presets}), or steps such as: {steps}.</source>
<translation>Não existe a etapa de receita '{step}'. Informe uma predefinição ({presets}) ou etapas como: {steps}.</translation>
</message>
<message>
<source>The recipe's result</source>
<translation>O resultado da receita</translation>
</message>
<message>
<source>The recipe's step '{step}' needs {expected}, as in {example}.</source>
<translation>A etapa '{step}' da receita requer {expected}, como em {example}.</translation>
</message>
<message>
<source>The rows of {table} differ in the column '{column}', so they were not read alike. Extract them all with the same sensor, covariates and window.</source>
<translation>As linhas de {table} diferem na coluna '{column}', portanto não foram lidas do mesmo modo. Extraia todas com o mesmo sensor, as mesmas covariáveis e a mesma janela.</translation>
</message>
<message>
<source>The rows with predicted, lower, upper, applicable and note, less any wavelength columns.</source>
<translation>As linhas com predicted, lower, upper, applicable e note, sem as colunas de comprimento de onda.</translation>
</message>
<message>
<source>The rows {first} to {last} of {name} were read as its header.</source>
<translation>As linhas {first} a {last} de {name} foram lidas como cabeçalho.</translation>
</message>
<message>
<source>The same samples from another sensor</source>
<translation>As mesmas amostras de outro sensor</translation>
</message>
<message>
<source>The same seed gives the same plan.</source>
<translation>A mesma semente gera o mesmo plano.</translation>
</message>
<message>
<source>The same seed gives the same result.</source>
<translation>A mesma semente gera o mesmo resultado.</translation>
</message>
<message>
<source>The sample is no brighter than the radiance that falls on it, so its emissivity would be physically impossible. Check that the sample and the plate were not swapped; indoors, heat the sample.</source>
<translation>A amostra não é mais brilhante que a radiância que incide nela, então sua emissividade seria fisicamente impossível. Verifique se a amostra e a placa não foram trocadas; em ambiente fechado, aqueça a amostra.</translation>
</message>
<message>
<source>The sample's and the downwelling radiance, for each scan and wavelength.</source>
<translation>A radiância da amostra e a descendente, para cada leitura e comprimento de onda.</translation>
</message>
<message>
<source>The samples are well spread over the area, so random folds imitate the map (kNNDM).</source>
<translation>As amostras estão bem distribuídas pela área, então partições aleatórias imitam o mapa (kNNDM).</translation>
</message>
<message>
<source>The samples were held out in random folds.</source>
<translation>As amostras foram retidas em partições aleatórias.</translation>
</message>
<message>
<source>The samples' scores. One that lies far from the rest is worth a look.</source>
<translation>Os escores das amostras. Vale conferir a que estiver longe das demais.</translation>
</message>
<message>
<source>The samples' spectra, coloured by grade.</source>
<translation>Os espectros das amostras, coloridos por teor.</translation>
</message>
<message>
<source>The samples' temperatures were found in different ways, which can shift their emissivities by a few hundredths. For one calibration, use one method (--method).</source>
<translation>As temperaturas das amostras foram obtidas de modos diferentes, o que pode deslocar as emissividades em alguns centésimos. Em uma calibração, use um só método (--method).</translation>
</message>
<message>
<source>The satellite sees only the surface on the scene's date. The lines allow for no dip and no movement by blasting.</source>
<translation>O satélite só vê a superfície na data da cena. As linhas não consideram o mergulho nem o deslocamento causado pelo desmonte.</translation>
</message>
<message>
<source>The scans have different wavelengths. They were interpolated onto the commonest grid, and each is blank outside its own range.</source>
<translation>As leituras têm comprimentos de onda diferentes. Foram interpoladas para a grade mais comum, e cada uma fica vazia fora da própria faixa.</translation>
</message>
<message>
<source>The scenes after {date} show next to nothing of the area, so that is the date used.</source>
<translation>As cenas posteriores a {date} não mostram quase nada da área, por isso essa é a data usada.</translation>
</message>
<message>
<source>The scores are means over {count} splits.</source>
<translation>As métricas são médias de {count} divisões.</translation>
</message>
<message>
<source>The scores, with plots.</source>
<translation>As métricas, com gráficos.</translation>
</message>
<message>
<source>The search's convergence, on the training rows: not an accuracy.</source>
<translation>A convergência da busca, nas linhas de treino: não é uma medida de exatidão.</translation>
</message>
<message>
<source>The searches lower the training error, which need not lower the held-out one.</source>
<translation>As buscas reduzem o erro de treino, o que nem sempre reduz o erro nas amostras retidas.</translation>
</message>
<message>
<source>The selection</source>
<translation>A seleção</translation>
</message>
<message>
<source>The shapes of {table} are in several CRSs: {names}. Bring them into one CRS.</source>
<translation>As geometrias de {table} estão em vários SRCs: {names}. Converta-as para um só.</translation>
</message>
<message>
<source>The share of the spectra's variance that the first components hold.</source>
<translation>A fração da variância dos espectros explicada pelos primeiros componentes.</translation>
</message>
<message>
<source>The shift (--shift), collars (--collars) and depths (--depth) are not used: they are those of existing samples (--points).</source>
<translation>O deslocamento (--shift), as bocas (--collars) e as profundidades (--depth) não são usados: referem-se a amostras existentes (--points).</translation>
</message>
<message>
<source>The signal is calibrated with a cold and a warm blackbody, and the radiance that a gold plate reflects is taken out. The sample's temperature is given, or else estimated; the table says which. A result that is physically impossible is refused.</source>
<translation>O sinal é calibrado com um corpo negro frio e um quente, e a radiância refletida por uma placa de ouro é descontada. A temperatura da amostra é informada ou estimada; a tabela indica o caso. Um resultado fisicamente impossível é recusado.</translation>
</message>
<message>
<source>The site</source>
<translation>O local</translation>
</message>
<message>
<source>The site's outline is sent to the catalogue, as the rectangle round it, with the dates. No assay is sent. Unless you name a catalogue, they go to Earth Search (Element 84) and Planetary Computer (Microsoft). Both are free, and need no account.</source>
<translation>O contorno do local é enviado ao catálogo, na forma do retângulo que o envolve, com as datas. Nenhuma análise é enviada. Se você não indicar um catálogo, são usados o Earth Search (Element 84) e o Planetary Computer (Microsoft). Ambos são gratuitos e não exigem conta.</translation>
</message>
<message>
<source>The size of the blend, such as 200000.</source>
<translation>A tonelagem do blend, como 200000.</translation>
</message>
<message>
<source>The sources have no bounds for {limits}, so the confidence does not apply there.</source>
<translation>As origens não têm limites de 90 % para {limits}, por isso a confiança não se aplica nesse caso.</translation>
</message>
<message>
<source>The sources have no bounds, so the chance of meeting a limit is unknown.</source>
<translation>As origens não têm limites de 90 %, por isso a probabilidade de atender a uma restrição é desconhecida.</translation>
</message>
<message>
<source>The spectra ({bands} bands, {first:g}-{last:g} nm) do not cover the model's range of {low:g}-{high:g} nm: bands are first missing, or too far apart, at {start:g} nm. Measure the whole range, or train again on a shorter one, as with --recipe '{domain}.trim({first:g}-{last:g}) default'.</source>
<translation>Os espectros ({bands} bandas, {first:g}-{last:g} nm) não cobrem a faixa do modelo, de {low:g}-{high:g} nm: as bandas começam a faltar, ou ficam espaçadas demais, em {start:g} nm. Meça a faixa inteira ou treine de novo com uma menor, como em --recipe '{domain}.trim({first:g}-{last:g}) default'.</translation>
</message>
<message>
<source>The spectra before and after, and the PCA scores.</source>
<translation>Os espectros antes e depois, e os escores da PCA.</translation>
</message>
<message>
<source>The spectra have no band in common. Bring them onto one grid with 'import-spectra'.</source>
<translation>Os espectros não têm banda em comum. Leve-os a uma mesma grade com 'import-spectra'.</translation>
</message>
<message>
<source>The spectra of {table} could be reflectance or absorbance, log10(1/R): their labels and their values do not settle it. Add a column 'quantity' that says which, or import them with the quantity set (--quantity).</source>
<translation>Os espectros de {table} podem ser reflectância ou absorbância, log10(1/R): os rótulos e os valores não resolvem a dúvida. Acrescente uma coluna 'quantity' que diga qual é, ou importe-os definindo a grandeza (--quantity).</translation>
</message>
<message>
<source>The spectra of {table} run from {first:g} to {last:g} nm, so they are not thermal. Give VIS-NIR spectra as the main table, and those of about 8000-13000 nm as the thermal one.</source>
<translation>Os espectros de {table} vão de {first:g} a {last:g} nm, portanto não são termais. Informe os espectros VIS-NIR como tabela principal e os de cerca de 8000-13000 nm como tabela termal.</translation>
</message>
<message>
<source>The spectra of {table} run from {low:.4g} to {high:.4g}, so they are neither fractions nor percent. Give raw reflectance or emissivity, from 0 to 1.</source>
<translation>Os espectros de {table} vão de {low:.4g} a {high:.4g}, portanto não são frações nem porcentagens. Informe reflectância ou emissividade bruta, de 0 a 1.</translation>
</message>
<message>
<source>The spectra of {table}, from {low:g} to {high:g} nm, cover none of the bands. Give visible and near-infrared spectra, with steps of at most 40 nm.</source>
<translation>Os espectros de {table}, de {low:g} a {high:g} nm, não cobrem nenhuma das bandas. Informe espectros no visível e no infravermelho próximo, com passos de no máximo 40 nm.</translation>
</message>
<message>
<source>The spectra, the bands at half height, and each band's mean.</source>
<translation>Os espectros, as bandas a meia altura e a média de cada banda.</translation>
</message>
<message>
<source>The spectra, what was averaged, and everything that was left out.</source>
<translation>Os espectros, o que entrou nas médias e tudo o que foi excluído.</translation>
</message>
<message>
<source>The spread of {score}.</source>
<translation>A dispersão de {score}.</translation>
</message>
<message>
<source>The stacks of {dates} show more cloud over the pit than is now allowed (--max-cloud). They stay in the folder until you delete them.</source>
<translation>As pilhas de {dates} mostram mais nuvens sobre a cava do que agora é permitido (--max-cloud). Elas ficam na pasta até você apagá-las.</translation>
</message>
<message>
<source>The steepest slope (--max-slope) needs a DEM (--dem).</source>
<translation>A declividade máxima (--max-slope) requer um MDE (--dem).</translation>
</message>
<message>
<source>The steps are trim(400-2450), wavelet(db4, 4), savgol(50), its derivatives savgol(50, 1) and savgol(50, 2), absorbance, snv, continuum, resample(25), bins(200), ranges(700-1000, 2100-2400), correlation(0.8) and pca(99.9).</source>
<translation>As etapas são trim(400-2450), wavelet(db4, 4), savgol(50), suas derivadas savgol(50, 1) e savgol(50, 2), absorbance, snv, continuum, resample(25), bins(200), ranges(700-1000, 2100-2400), correlation(0.8) e pca(99.9).</translation>
</message>
<message>
<source>The strongest correlation with {target} is r = {r:.2f}, at {peak} nm.</source>
<translation>A correlação mais forte com {target} é r = {r:.2f}, em {peak} nm.</translation>
</message>
<message>
<source>The sun (--sun) and unit (--dem-unit) are not used without a DEM (--dem).</source>
<translation>A posição do sol (--sun) e a unidade (--dem-unit) não são usadas sem um MDE (--dem).</translation>
</message>
<message>
<source>The sun (--sun) is not used, as {name} has its own.</source>
<translation>A posição do sol (--sun) não é usada, pois {name} informa a sua.</translation>
</message>
<message>
<source>The table has an assay column, and satellite bands or laboratory spectra. Every score is of samples that the model had not seen. On the same folds it is set against guessing the mean and against contouring the assays, which gives the verdict: usable, no-better-than-contouring, weak or unusable.</source>
<translation>A tabela tem uma coluna de análises e bandas de satélite ou espectros de laboratório. Toda métrica é de amostras que o modelo não tinha visto. Nas mesmas partições ele é comparado ao uso da média e à interpolação das análises, o que dá o veredito: usable, no-better-than-contouring, weak ou unusable.</translation>
</message>
<message>
<source>The table holds the model's bands, or raw spectra on any grid that covers the model's range. Every row comes out, in order. 'applicable' is false where a row is unlike the model's samples or lies beyond its validated area, and its grade should then not be trusted. 'note' says why.</source>
<translation>A tabela contém as bandas do modelo, ou espectros brutos em qualquer grade que cubra a faixa do modelo. Toda linha sai, em ordem. 'applicable' é falso onde a linha difere das amostras do modelo ou fica além da área validada, e então seu teor não é confiável. 'note' diz por quê.</translation>
</message>
<message>
<source>The table of spectra</source>
<translation>A tabela de espectros</translation>
</message>
<message>
<source>The table or point layer to write.</source>
<translation>A tabela ou camada de pontos a gravar.</translation>
</message>
<message>
<source>The target '{target}' cannot also be a band.</source>
<translation>A variável-alvo '{target}' não pode ser também uma banda.</translation>
</message>
<message>
<source>The target is constant: every assay is {value:g}, so there is nothing to learn. Check the target column.</source>
<translation>A variável-alvo é constante: todas as análises valem {value:g}, então não há o que aprender. Verifique a coluna da variável-alvo.</translation>
</message>
<message>
<source>The temperature of {what} is not known. Set it ({option}).</source>
<translation>Não se conhece a temperatura para {what}. Defina-a ({option}).</translation>
</message>
<message>
<source>The thermal spectra of {table} could be reflectance or emissivity. Set the thermal quantity (--thermal-quantity), or add a 'quantity' column.</source>
<translation>Os espectros termais de {table} podem ser de reflectância ou de emissividade. Defina a grandeza termal (--thermal-quantity) ou acrescente uma coluna 'quantity'.</translation>
</message>
<message>
<source>The tonnage (--tonnes) binds: {tonnes} t is wanted, and the sources hold {available} t.</source>
<translation>A tonelagem (--tonnes) é o fator limitante: são pedidas {tonnes} t, e as origens contêm {available} t.</translation>
</message>
<message>
<source>The top interval of these holes starts below the surface: {ids}. Give depths (--depth) to leave such holes out.</source>
<translation>O intervalo do topo destes furos começa abaixo da superfície: {ids}. Informe profundidades (--depth) para deixar esses furos de fora.</translation>
</message>
<message>
<source>The validated RMSE of a map that another program made, in its unit. TFE Mapper's maps carry their own error, and do not use this.</source>
<translation>O RMSE validado de um mapa feito por outro programa, na unidade dele. Os mapas do TFE Mapper trazem o próprio erro e não usam este valor.</translation>
</message>
<message>
<source>The value that means 100 % in tables and ENVI libraries, such as 10000.</source>
<translation>O valor que significa 100 % em tabelas e bibliotecas ENVI, como 10000.</translation>
</message>
<message>
<source>The verdict and its evidence.</source>
<translation>O parecer e suas evidências.</translation>
</message>
<message>
<source>The verdict, and the scores by month.</source>
<translation>O parecer e as métricas por mês.</translation>
</message>
<message>
<source>The wavelength '{value}' (--wavelengths) must be a band's centre in nm, such as 668, or its centre and width, such as 668/14.</source>
<translation>O comprimento de onda '{value}' (--wavelengths) deve ser o centro de uma banda em nm, como 668, ou seu centro e sua largura, como 668/14.</translation>
</message>
<message>
<source>The wavelength columns of {table} hold no numbers.</source>
<translation>As colunas de comprimento de onda de {table} não contêm números.</translation>
</message>
<message>
<source>The wavelet search is left out, since the Python package PyWavelets is missing.</source>
<translation>A busca de wavelets foi omitida, pois falta o pacote Python PyWavelets.</translation>
</message>
<message>
<source>The wavelet search needs laboratory spectra, not bands.</source>
<translation>A busca de wavelets requer espectros de laboratório, não bandas.</translation>
</message>
<message>
<source>The width of lines is not used without ground to exclude (--exclude).</source>
<translation>A largura das linhas não é usada sem terreno a excluir (--exclude).</translation>
</message>
<message>
<source>The window is {side} pixels a side on {name}, where the limit is {most}. Take a smaller window, or resample the scene to coarser pixels.</source>
<translation>A janela tem {side} pixels de lado em {name}, mas o limite é {most}. Use uma janela menor ou reamostre a cena para pixels maiores.</translation>
</message>
<message>
<source>The window is {side} pixels a side, or {metres:.4g} m.</source>
<translation>A janela tem {side} pixels de lado, ou {metres:.4g} m.</translation>
</message>
<message>
<source>The zeros in {name} are taken for ground without a grade. If they are true grades, keep them (--keep-zeros).</source>
<translation>Os zeros em {name} são tomados por terreno sem teor. Se forem teores verdadeiros, mantenha-os (--keep-zeros).</translation>
</message>
<message>
<source>The {count} usable scans of {name} are not in unbroken runs of {size}, so different samples could be averaged. Restore the missing scans, or remove the rest of their run.</source>
<translation>As {count} leituras utilizáveis de {name} não formam sequências completas de {size}, então amostras diferentes poderiam entrar na mesma média. Restaure as leituras que faltam ou remova o resto da sequência delas.</translation>
</message>
<message>
<source>Their axes look swapped, as where X is north. Name the columns of east (--x-column) and north (--y-column).</source>
<translation>Os eixos parecem trocados, como quando X é o norte. Indique as colunas do leste (--x-column) e do norte (--y-column).</translation>
</message>
<message>
<source>Their ground is fetched too. Without an area, the ground among them is the pit.</source>
<translation>O terreno deles também é baixado. Sem uma área, o terreno entre eles é considerado a cava.</translation>
</message>
<message>
<source>Their mean grade.</source>
<translation>O teor médio correspondente.</translation>
</message>
<message>
<source>There are only {count} separate samples; 80 is usual.</source>
<translation>Há só {count} amostras distintas; o usual é 80.</translation>
</message>
<message>
<source>There are too few new assays to tell whether the model still holds: {count}, where {fewest} or more, well apart on mapped ground, are needed.</source>
<translation>As novas análises são insuficientes para dizer se o modelo ainda vale: há {count}, e são necessárias {fewest} ou mais, bem espaçadas em terreno mapeado.</translation>
</message>
<message>
<source>There are {given} wavelengths (--wavelengths), but {name} has {count} bands. Give one for each, in order; a dash skips a band.</source>
<translation>Há {given} comprimentos de onda (--wavelengths), mas {name} tem {count} bandas. Informe um para cada, em ordem; um hífen pula uma banda.</translation>
</message>
<message>
<source>There is more than one product at {name}: {products}. Give one product's folder, metadata file or band file.</source>
<translation>Há mais de um produto em {name}: {products}. Informe a pasta, o arquivo de metadados ou um arquivo de banda de um só produto.</translation>
</message>
<message>
<source>There is no learner called {name}. Choose one of {names}.</source>
<translation>Não há algoritmo chamado {name}. Escolha um entre {names}.</translation>
</message>
<message>
<source>There is not enough memory for this job. Close other programs, raise any limit on memory (ulimit), or split the job.</source>
<translation>Não há memória suficiente para este trabalho. Feche outros programas, aumente algum limite de memória (ulimit) ou divida o trabalho.</translation>
</message>
<message>
<source>Thermal</source>
<translation>Termal</translation>
</message>
<message>
<source>Thermal emissivity</source>
<translation>Emissividade termal</translation>
</message>
<message>
<source>Thermal measurements</source>
<translation>Medições termais</translation>
</message>
<message>
<source>Thermal quantity</source>
<translation>Grandeza termal</translation>
</message>
<message>
<source>Thermal spectra</source>
<translation>Espectros termais</translation>
</message>
<message>
<source>Thermal wavelength (nm)</source>
<translation>Comprimento de onda termal (nm)</translation>
</message>
<message>
<source>These are the {listed} blocks whose call is most in doubt. The layer has all {count}.</source>
<translation>Estes são os {listed} blocos cuja decisão é mais duvidosa. A camada tem todos os {count}.</translation>
</message>
<message>
<source>These are the {listed} largest of {count}.</source>
<translation>Estes são os {listed} maiores de {count}.</translation>
</message>
<message>
<source>These assays are like &lt;20 or &gt;45. They count in the verdict and at the cut-off, but not in the bias, RMSE and coverage: {ids}.</source>
<translation>Estas análises são apenas limites, e não teores medidos. Contam no parecer e no teor de corte, mas não no viés, no RMSE e na cobertura: {ids}.</translation>
</message>
<message>
<source>These blocks are in doubt, but have no ground left to sample: {ids}.</source>
<translation>Estes blocos estão em dúvida, mas não têm mais terreno a amostrar: {ids}.</translation>
</message>
<message>
<source>These blocks have no polygon with any area: {ids}.</source>
<translation>Estes blocos não têm polígono com área: {ids}.</translation>
</message>
<message>
<source>These collars have no assay: {ids}.</source>
<translation>Estas bocas de furo não têm análise: {ids}.</translation>
</message>
<message>
<source>These columns of {name} are not samples, and were skipped: {labels}.</source>
<translation>Estas colunas de {name} não são amostras e foram ignoradas: {labels}.</translation>
</message>
<message>
<source>These control points lack a coordinate, and are left out: {ids}.</source>
<translation>Falta uma coordenada a estes pontos de controle, que ficam de fora: {ids}.</translation>
</message>
<message>
<source>These dates could not be fetched: {dates}. {causes}</source>
<translation>Não foi possível baixar estas datas: {dates}. {causes}</translation>
</message>
<message>
<source>These features of {table} are neither polygons nor lines, and exclude nothing: {names}.</source>
<translation>Estas feições de {table} não são polígonos nem linhas, e não excluem nada: {names}.</translation>
</message>
<message>
<source>These files were left, but describe the earlier output: {files}.</source>
<translation>Estes arquivos ficaram, mas descrevem a saída anterior: {files}.</translation>
</message>
<message>
<source>These holes get no composite, as less than half of the depth is assayed: {ids}.</source>
<translation>Estes furos ficam sem composto, pois menos da metade da profundidade foi analisada: {ids}.</translation>
</message>
<message>
<source>These holes get no grade, as their top interval lies far below the others': {ids}.</source>
<translation>Estes furos ficam sem teor, pois seu intervalo do topo está muito abaixo do dos outros: {ids}.</translation>
</message>
<message>
<source>These holes have no collar, and so no position: {ids}.</source>
<translation>Estes furos não têm boca, e portanto não têm posição: {ids}.</translation>
</message>
<message>
<source>These holes have rows without sound depths, which are left out: {ids}.</source>
<translation>Estes furos têm linhas sem profundidades válidas, que ficam de fora: {ids}.</translation>
</message>
<message>
<source>These lie flat, as trenches do, so each of their rows is a sample: {ids}.</source>
<translation>Estes são quase horizontais, como trincheiras, por isso cada linha é uma amostra: {ids}.</translation>
</message>
<message>
<source>These lines of {table} are closed, so all that they enclose is excluded: {names}.</source>
<translation>Estas linhas de {table} são fechadas, por isso tudo o que elas cercam é excluído: {names}.</translation>
</message>
<message>
<source>These lines of {table} have no width above 0 and up to {most} m: {names}. Correct their cells, or give the width of lines (--exclude-width) or its column (--exclude-width-column).</source>
<translation>Estas linhas de {table} não têm uma largura maior que 0 e de até {most} m: {names}. Corrija suas células, ou informe a largura das linhas (--exclude-width) ou a coluna dela (--exclude-width-column).</translation>
</message>
<message>
<source>These outlines of {table} repeat another, and are left out: {names}.</source>
<translation>Estes contornos de {table} repetem outro e ficam de fora: {names}.</translation>
</message>
<message>
<source>These readings disagree, so check their sample names: {ids}.</source>
<translation>Estas leituras divergem, por isso verifique os nomes das amostras: {ids}.</translation>
</message>
<message>
<source>These rows of {name} are not in its layer, and are left out: {ids}. Check their coordinates, and add the layer again.</source>
<translation>Estas linhas de {name} não estão na sua camada e ficam de fora: {ids}. Verifique as coordenadas delas e adicione a camada de novo.</translation>
</message>
<message>
<source>These rows of {name} are not samples, and were skipped: {labels}.</source>
<translation>Estas linhas de {name} não são amostras e foram ignoradas: {labels}.</translation>
</message>
<message>
<source>These samples have no thermal spectrum: {ids}.</source>
<translation>Estas amostras não têm espectro termal: {ids}.</translation>
</message>
<message>
<source>These samples lack a spectrum, or have too wide a gap, so are blank: {ids}.</source>
<translation>Estas amostras não têm espectro, ou têm uma lacuna larga demais, e ficam vazias: {ids}.</translation>
</message>
<message>
<source>These samples reflect under 1 % throughout, which is darker than any rock: {ids}. They were used as they are. Check whether percent and fractions were mixed.</source>
<translation>Estas amostras refletem menos de 1 % em toda a faixa, o que é mais escuro que qualquer rocha: {ids}. Foram usadas como estão. Verifique se porcentagens e frações foram misturadas.</translation>
</message>
<message>
<source>These sources have no bound in {column}, and are taken to be as unsure as the others usually are: {ids}.</source>
<translation>Estas origens não têm limite em {column}, e são consideradas tão incertas quanto as outras costumam ser: {ids}.</translation>
</message>
<message>
<source>These stacks in the folder are of another area or sensor: {files}. Fetch their dates again, or move them away before you give the folder as the scene.</source>
<translation>Estas pilhas da pasta são de outra área ou de outro sensor: {files}. Baixe essas datas de novo, ou retire-as da pasta antes de informá-la como cena.</translation>
</message>
<message>
<source>These styles were kept, since they are yours or another layer's: {files}. Check that they still fit, or delete them and run again.</source>
<translation>Estes estilos foram mantidos, pois são seus ou de outra camada: {files}. Verifique se ainda servem, ou apague-os e execute de novo.</translation>
</message>
<message>
<source>These thermal spectra match no sample: {ids}.</source>
<translation>Estes espectros termais não correspondem a nenhuma amostra: {ids}.</translation>
</message>
<message>
<source>They would be inside if their CRS (--crs) were {crs:.40}.</source>
<translation>Eles ficariam dentro se o SRC (--crs) fosse {crs:.40}.</translation>
</message>
<message>
<source>Thickness (m)</source>
<translation>Espessura (m)</translation>
</message>
<message>
<source>Thickness column</source>
<translation>Coluna de espessura</translation>
</message>
<message>
<source>This is a surface estimate, not a resource. The satellite sees only the top millimetres; any tonnes carry that grade down through the thickness that you gave. Blocks that overlap count in full.</source>
<translation>Esta é uma estimativa de superfície, não um recurso mineral. O satélite vê só os milímetros superiores; a tonelagem estende esse teor por toda a espessura informada. Blocos sobrepostos contam por inteiro.</translation>
</message>
<message>
<source>This is an estimate from the assays alone, not a resource. Blocks that overlap count in full.</source>
<translation>Esta é uma estimativa só a partir das análises, não um recurso mineral. Blocos sobrepostos contam por inteiro.</translation>
</message>
<message>
<source>This model</source>
<translation>Este modelo</translation>
</message>
<message>
<source>This network cannot have hidden layers of {sizes} nodes. Give as many layers as it has by default, of 1 to {most} nodes each.</source>
<translation>Esta rede não pode ter camadas ocultas de {sizes} nós. Informe tantas camadas quantas ela tem por padrão, com 1 a {most} nós cada.</translation>
</message>
<message>
<source>This run would also replace {path}, which you did not name, and which is yours or was changed. Rename, move or delete it, or choose another name for the output.</source>
<translation>Esta execução também substituiria {path}, que você não indicou e que é seu ou foi alterado. Renomeie, mova ou apague o arquivo, ou escolha outro nome para a saída.</translation>
</message>
<message>
<source>Thousand tonnes</source>
<translation>Mil toneladas</translation>
</message>
<message>
<source>To (nm)</source>
<translation>Até (nm)</translation>
</message>
<message>
<source>To map it anyway, set --keep-extrapolated.</source>
<translation>Para mapear mesmo assim, defina --keep-extrapolated.</translation>
</message>
<message>
<source>To put what is missing into your QGIS profile, run this tool again with 'Install missing packages' ticked.</source>
<translation>Para pôr o que falta no seu perfil do QGIS, execute esta ferramenta de novo com 'Instalar pacotes ausentes' marcado.</translation>
</message>
<message>
<source>Tonnes</source>
<translation>Toneladas</translation>
</message>
<message>
<source>Tonnes need both a thickness (--thickness) and a density (--density).</source>
<translation>A tonelagem requer espessura (--thickness) e densidade (--density).</translation>
</message>
<message>
<source>Tonnes rest on a thickness of {thickness} m and a density of {density} t/m³, and are rounded to three digits.</source>
<translation>As tonelagens se baseiam em uma espessura de {thickness} m e uma densidade de {density} t/m³, e são arredondadas para três algarismos significativos.</translation>
</message>
<message>
<source>Tonnes that meet each cut-off on {name}, whatever the other limits.</source>
<translation>Toneladas que atendem a cada teor de corte de {name}, independentemente das outras restrições.</translation>
</message>
<message>
<source>Tonnes wanted</source>
<translation>Tonelagem desejada</translation>
</message>
<message>
<source>Too few samples have a position of their own, so positions are not used.</source>
<translation>Poucas amostras têm posição própria, por isso as posições não são usadas.</translation>
</message>
<message>
<source>Too high by over {size}</source>
<translation>Superestimado em mais de {size}</translation>
</message>
<message>
<source>Too low by over {size}</source>
<translation>Subestimado em mais de {size}</translation>
</message>
<message>
<source>Totals</source>
<translation>Totais</translation>
</message>
<message>
<source>Train a model</source>
<translation>Treinar um modelo</translation>
</message>
<message>
<source>Train again with 'Use the location too' (--use-location), which learns from the spectra and the positions together.</source>
<translation>Treine de novo com 'Usar também a localização' (--use-location), que aprende com os espectros e as posições juntos.</translation>
</message>
<message>
<source>Train on the result to learn whether a satellite could see your grades at all. A band that the spectra do not cover is left out.</source>
<translation>Treine com o resultado para saber se um satélite conseguiria distinguir seus teores. Uma banda que os espectros não cobrem é excluída.</translation>
</message>
<message>
<source>Train on this table to see whether these bands carry the grade. That is the best case: a satellite also sees moisture, shade, dust and mixed pixels, so a map needs assays at pixels of the scene.</source>
<translation>Treine com esta tabela para ver se estas bandas refletem o teor. Esse é o melhor caso: um satélite também vê umidade, sombra, poeira e pixels mistos, por isso um mapa requer análises em pixels da cena.</translation>
</message>
<message>
<source>Training RMSE</source>
<translation>RMSE de treino</translation>
</message>
<message>
<source>Transmittance</source>
<translation>Transmitância</translation>
</message>
<message>
<source>True TFe</source>
<translation>TFe verdadeiro</translation>
</message>
<message>
<source>True colour, uncalibrated</source>
<translation>Cor verdadeira, não calibrada</translation>
</message>
<message>
<source>Try everything on a simulated open pit. It needs no data of yours.</source>
<translation>Experimente tudo em uma cava simulada. Não requer dados seus.</translation>
</message>
<message>
<source>Tune the network and the denoising</source>
<translation>Ajustar a rede e a remoção de ruído</translation>
</message>
<message>
<source>Turn a grade map into ore and waste polygons that a shovel can follow.</source>
<translation>Converte um mapa de teores em polígonos de minério e de estéril que uma escavadeira consegue seguir.</translation>
</message>
<message>
<source>Turn a scene into one masked reflectance stack.</source>
<translation>Converte uma cena em uma pilha de reflectância mascarada.</translation>
</message>
<message>
<source>Turn lab spectra into the bands of Sentinel-2 or Landsat.</source>
<translation>Converte espectros de laboratório nas bandas do Sentinel-2 ou do Landsat.</translation>
</message>
<message>
<source>Turn spectrometer files into one table, with replicate scans averaged and assays joined.</source>
<translation>Reúne arquivos de espectrômetro em uma tabela, com a média das réplicas de leitura e as análises unidas.</translation>
</message>
<message>
<source>Two dates to change</source>
<translation>De duas datas à variação</translation>
</message>
<message>
<source>Two of the assay columns (--target) would give their files the same name. Rename one.</source>
<translation>Duas das colunas de análises (--target) dariam o mesmo nome aos seus arquivos. Renomeie uma delas.</translation>
</message>
<message>
<source>Two outputs are named {path}. Rename one.</source>
<translation>Duas saídas se chamam {path}. Renomeie uma.</translation>
</message>
<message>
<source>Two points leave a misfit of 0 m, right or wrong. A third would check them.</source>
<translation>Dois pontos deixam um resíduo de 0 m, certos ou errados. Um terceiro os verificaria.</translation>
</message>
<message>
<source>Two-domain correlation</source>
<translation>Correlação de dois domínios</translation>
</message>
<message>
<source>Uncertain, likelier ore</source>
<translation>Incerto, provável minério</translation>
</message>
<message>
<source>Uncertain, likelier waste</source>
<translation>Incerto, provável estéril</translation>
</message>
<message>
<source>Uncertain, with no grade</source>
<translation>Incerto, sem teor</translation>
</message>
<message>
<source>Unit of the DEM's heights</source>
<translation>Unidade das altitudes do MDE</translation>
</message>
<message>
<source>Unmapped (%)</source>
<translation>Não mapeado (%)</translation>
</message>
<message>
<source>Unmapped (ha)</source>
<translation>Não mapeado (ha)</translation>
</message>
<message>
<source>Unusable: do not rely on this model. It misses {target} by about {error} and explains {share:.0f} % of its variation. Simply guessing the mean misses by {mean}.</source>
<translation>Inutilizável: não confie neste modelo. Ele erra {target} em cerca de {error} e explica {share:.0f} % da variação. O simples uso da média erra em {mean}.</translation>
</message>
<message>
<source>Up to {tonnes} t can meet every limit.</source>
<translation>Até {tonnes} t podem atender a todas as restrições.</translation>
</message>
<message>
<source>Usable: on samples that it had not seen, the model misses {target} by about {error}. Contouring the assays misses by {kriging}, and guessing the mean by {mean}.</source>
<translation>Utilizável: em amostras que não tinha visto, o modelo erra {target} em cerca de {error}. A interpolação das análises erra em {kriging}, e o uso da média, em {mean}.</translation>
</message>
<message>
<source>Usable: on samples that it had not seen, the model misses {target} by about {error}. Guessing the mean misses by {mean}.</source>
<translation>Utilizável: em amostras que não tinha visto, o modelo erra {target} em cerca de {error}. O uso da média erra em {mean}.</translation>
</message>
<message>
<source>Use it to see what a recipe does, or to take spectra to another program. To build a model, give 'train' the raw spectra and the recipe: the model then stores it, and predicts from raw spectra.</source>
<translation>Use para ver o que uma receita faz ou para levar espectros a outro programa. Para criar um modelo, passe a 'train' os espectros brutos e a receita: o modelo a guarda e prediz a partir de espectros brutos.</translation>
</message>
<message>
<source>Use the location too</source>
<translation>Usar também a localização</translation>
</message>
<message>
<source>Using the location needs the samples' coordinates, and {table} has none.</source>
<translation>Usar a localização requer as coordenadas das amostras, e {table} não as tem.</translation>
</message>
<message>
<source>VIS-NIR</source>
<translation>VIS-NIR</translation>
</message>
<message>
<source>VIS-NIR wavelength (nm)</source>
<translation>Comprimento de onda VIS-NIR (nm)</translation>
</message>
<message>
<source>Validating {learner}</source>
<translation>Validando {learner}</translation>
</message>
<message>
<source>Validation</source>
<translation>Validação</translation>
</message>
<message>
<source>Validation imitates the map where the first two curves are close.</source>
<translation>A validação imita o mapa onde as duas primeiras curvas estão próximas.</translation>
</message>
<message>
<source>Value</source>
<translation>Valor</translation>
</message>
<message>
<source>Variance (%)</source>
<translation>Variância (%)</translation>
</message>
<message>
<source>Variance held (%)</source>
<translation>Variância explicada (%)</translation>
</message>
<message>
<source>Verdict</source>
<translation>Parecer</translation>
</message>
<message>
<source>Verdict: UNUSABLE. The model is hardly better than guessing the mean.</source>
<translation>Parecer: INUTILIZÁVEL. O modelo é pouco melhor que o uso da média.</translation>
</message>
<message>
<source>Verdict: WEAK. The map shows broad trends at best.</source>
<translation>Veredito: FRACO. O mapa mostra, no máximo, tendências gerais.</translation>
</message>
<message>
<source>Verdict: no better than contouring the assays.</source>
<translation>Parecer: não supera a interpolação das análises.</translation>
</message>
<message>
<source>Verdict: usable.</source>
<translation>Parecer: utilizável.</translation>
</message>
<message>
<source>Versions</source>
<translation>Versões</translation>
</message>
<message>
<source>Warm blackbody (°C)</source>
<translation>Corpo negro quente (°C)</translation>
</message>
<message>
<source>Wavelength (nm)</source>
<translation>Comprimento de onda (nm)</translation>
</message>
<message>
<source>Wavelength unit</source>
<translation>Unidade do comprimento de onda</translation>
</message>
<message>
<source>Wavelengths</source>
<translation>Comprimentos de onda</translation>
</message>
<message>
<source>Wavelet denoising</source>
<translation>Remoção de ruído por wavelet</translation>
</message>
<message>
<source>Wavelet denoising, as in the recipe paper-1, needs the Python package PyWavelets. Install it ('python -m pip install pywavelets'; in QGIS, with the tool 'Check the installation'), or use a recipe without it.</source>
<translation>A remoção de ruído por wavelets, como na receita paper-1, precisa do pacote Python PyWavelets. Instale-o ('python -m pip install pywavelets'; no QGIS, com a ferramenta 'Verificar a instalação'), ou use uma receita sem ela.</translation>
</message>
<message>
<source>Weak: the model's skill is slight, or not shown beyond chance. It misses {target} by about {error} and explains {share:.0f} % of its variation. Simply guessing the mean misses by {mean}. Use it for broad trends only.</source>
<translation>Fraco: a capacidade do modelo é pequena, ou não se mostra além do acaso. Ele erra {target} em cerca de {error} e explica {share:.0f} % da variação. O simples uso da média erra em {mean}. Use-o só para tendências gerais.</translation>
</message>
<message>
<source>What a tonne of ore on the dump costs, for each unit of grade past the cut-off. Only its ratio to the cost of milled waste counts.</source>
<translation>Quanto custa uma tonelada de minério na pilha de estéril, por unidade de teor além do teor de corte. Só importa a razão entre este custo e o do estéril processado.</translation>
</message>
<message>
<source>What a tonne of waste in the mill costs, for each unit of grade short of the cut-off.</source>
<translation>Quanto custa uma tonelada de estéril na usina, por unidade de teor aquém do teor de corte.</translation>
</message>
<message>
<source>What each further sample is expected to gain.</source>
<translation>O ganho esperado de cada amostra adicional.</translation>
</message>
<message>
<source>What holds in one group of samples fails in the next. Spread the samples out.</source>
<translation>O que vale em um grupo de amostras falha no seguinte. Espalhe as amostras.</translation>
</message>
<message>
<source>What is likely wrong</source>
<translation>O que provavelmente está errado</translation>
</message>
<message>
<source>What tables and text exports hold, where no column says it. Absorbance, log10(1/R), is converted to reflectance.</source>
<translation>O que as tabelas e exportações em texto contêm, quando nenhuma coluna o diz. A absorbância, log10(1/R), é convertida em reflectância.</translation>
</message>
<message>
<source>What tables of thermal spectra hold, where they do not say.</source>
<translation>O que as tabelas de espectros termais contêm, quando não o informam.</translation>
</message>
<message>
<source>What the model sees</source>
<translation>O que o modelo vê</translation>
</message>
<message>
<source>What thermal spectra are, where their table has no 'quantity' column and the values leave doubt.</source>
<translation>O que são os espectros termais, quando a tabela não tem a coluna 'quantity' e os valores deixam dúvida.</translation>
</message>
<message>
<source>What to take</source>
<translation>O que retirar</translation>
</message>
<message>
<source>What {path} holds cannot be kept ({cause}). Choose another name for the output.</source>
<translation>O conteúdo de {path} não pode ser mantido ({cause}). Escolha outro nome para a saída.</translation>
</message>
<message>
<source>Where each drill or blast hole lies, if the table of samples only names its hole.</source>
<translation>Onde fica cada furo de sondagem ou de desmonte, se a tabela de amostras só dá o nome do furo.</translation>
</message>
<message>
<source>Where no blend can do it, the tool names the limit that binds and the nearest that can be had.</source>
<translation>Quando nenhum blend é viável, a ferramenta indica a restrição limitante e o mais próximo que se consegue.</translation>
</message>
<message>
<source>Where one counter runs through all samples: average each run of so many scans.</source>
<translation>Quando um só contador percorre todas as amostras: tira a média de cada sequência com este número de leituras.</translation>
</message>
<message>
<source>Where the data and the results go.</source>
<translation>Onde ficam os dados e os resultados.</translation>
</message>
<message>
<source>Where the samples have positions, the model learns from those too, and grades only the area that it was validated for.</source>
<translation>Quando as amostras têm posição, o modelo também aprende com ela e só dá teor à área para a qual foi validado.</translation>
</message>
<message>
<source>Where the stacks go.</source>
<translation>Onde as pilhas são gravadas.</translation>
</message>
<message>
<source>Where {name} comes from</source>
<translation>De onde vem {name}</translation>
</message>
<message>
<source>Which scans are averaged. auto: those that the assays' ids, or else both their names and their spectra, show to be one sample. counter: all whose names differ only in a final counter. folder: all in one folder.</source>
<translation>Quais leituras entram na mesma média. auto: as que os ids das análises, ou então os nomes e os espectros juntos, mostram ser de uma só amostra. counter: todas cujos nomes diferem só por um contador final. folder: todas de uma mesma pasta.</translation>
</message>
<message>
<source>Which spectra to use. If not set: the main table's, concatenated with the thermal ones where those are given.</source>
<translation>Quais espectros usar. Se não definido: os da tabela principal, concatenados com os termais, se houver.</translation>
</message>
<message>
<source>White references, which were left out</source>
<translation>Referências brancas, que foram excluídas</translation>
</message>
<message>
<source>Whoever gets the page then sees where you sampled.</source>
<translation>Quem receber a página verá então onde você amostrou.</translation>
</message>
<message>
<source>Whole blocks</source>
<translation>Blocos inteiros</translation>
</message>
<message>
<source>Whole blocks are dug by their mean grade; those without any grade are left out. Single pixels count mapped ground only, and suppose that each could be dug on its own. A model draws grades towards the mean, so both curves are least sure at their ends.</source>
<translation>Blocos inteiros são lavrados pelo teor médio; os sem teor algum são excluídos. Pixels individuais contam só o terreno mapeado e supõem que cada um possa ser lavrado isoladamente. Um modelo puxa os teores para a média, por isso as duas curvas são menos seguras nos extremos.</translation>
</message>
<message>
<source>Whole groups of the column '{group}' were held out in turn.</source>
<translation>Grupos inteiros da coluna '{group}' foram retidos, um por vez.</translation>
</message>
<message>
<source>Whose bands these are, where their names do not say.</source>
<translation>De qual sensor são as bandas, quando os nomes não o indicam.</translation>
</message>
<message>
<source>Whose bands to imitate; sentinel-2a unless there is a response file.</source>
<translation>De qual satélite imitar as bandas; sentinel-2a, a menos que haja um arquivo de resposta espectral.</translation>
</message>
<message>
<source>Why</source>
<translation>Motivo</translation>
</message>
<message>
<source>Why the rest is not</source>
<translation>Por que o resto não</translation>
</message>
<message>
<source>Width of excluded lines (m)</source>
<translation>Largura das linhas excluídas (m)</translation>
</message>
<message>
<source>Window (m)</source>
<translation>Janela (m)</translation>
</message>
<message>
<source>Window round each point</source>
<translation>Janela em torno de cada ponto</translation>
</message>
<message>
<source>With a DEM, no pixel is picked of which any part is steeper. If not set: 20.</source>
<translation>Com um MDE, não se escolhe nenhum pixel que tenha alguma parte mais íngreme. Se não definido: 20.</translation>
</message>
<message>
<source>With a second table of the same samples, it sets two sensors side by side, such as Sentinel-2 and Landsat. With thermal spectra, it tries VIS-NIR, thermal, both concatenated and their outer product. Only samples that every input has are used.</source>
<translation>Com uma segunda tabela das mesmas amostras, compara dois sensores, como Sentinel-2 e Landsat. Com espectros termais, testa VIS-NIR, termal, ambos concatenados e seu produto externo. Só são usadas as amostras presentes em todas as entradas.</translation>
</message>
<message>
<source>With a thickness and a density you also get tonnes, contained iron and a grade-tonnage curve. They are a surface estimate, not a resource.</source>
<translation>Com espessura e densidade, você também obtém a tonelagem, o ferro contido e uma curva teor-tonelagem. São uma estimativa de superfície, não um recurso mineral.</translation>
</message>
<message>
<source>With pip: {command}</source>
<translation>Com o pip: {command}</translation>
</message>
<message>
<source>With the other limits kept, the nearest is {limit}.</source>
<translation>Mantidas as outras restrições, o mais próximo é {limit}.</translation>
</message>
<message>
<source>With the scaling '{scaling}', the bands of {name} would be near {typical:.4g}, which is not reflectance. Set the right scaling; the choices are {choices}.</source>
<translation>Com a escala '{scaling}', as bandas de {name} ficariam perto de {typical:.4g}, o que não é reflectância. Defina a escala certa; as opções são {choices}.</translation>
</message>
<message>
<source>With the scaling {scaling}, {name} has a reflectance that no ground has: {cause}. Set the right scaling (--scaling), or export it again.</source>
<translation>Com a escala {scaling}, {name} tem uma reflectância que nenhum terreno tem: {cause}. Defina a escala certa (--scaling), ou exporte de novo.</translation>
</message>
<message>
<source>With thermal spectra too, it also maps the mean outer product of the two domains, and the grade's correlation with each product of a VIS-NIR and a thermal band.</source>
<translation>Com espectros termais, mapeia também o produto externo médio dos dois domínios e a correlação do teor com cada produto de uma banda VIS-NIR por uma termal.</translation>
</message>
<message>
<source>With {others} kept, the nearest is {limit}.</source>
<translation>Mantendo {others}, o mais próximo é {limit}.</translation>
</message>
<message>
<source>Within the bounds</source>
<translation>Dentro dos limites</translation>
</message>
<message>
<source>Within the error</source>
<translation>Dentro do erro</translation>
</message>
<message>
<source>Within {size}</source>
<translation>Dentro de {size}</translation>
</message>
<message>
<source>Without a map (--grade), blocks need assays at {fewest} places or more. {table} has fewer.</source>
<translation>Sem um mapa (--grade), os blocos precisam de análises em {fewest} locais ou mais. {table} tem menos.</translation>
</message>
<message>
<source>Write the grade alone</source>
<translation>Gravar só o teor</translation>
</message>
<message>
<source>Writing the report</source>
<translation>Gravando o relatório</translation>
</message>
<message>
<source>Written where the scene has red, green and blue bands.</source>
<translation>Gravada quando a cena tem as bandas do vermelho, do verde e do azul.</translation>
</message>
<message>
<source>You also get the expected ore loss and dilution and, for mine-planning software, a DXF drawing and a table of centroids.</source>
<translation>Você também obtém a perda de minério e a diluição esperadas e, para softwares de planejamento de lavra, um desenho DXF e uma tabela de centroides.</translation>
</message>
<message>
<source>You can give the mine's whole table of assays. Those that the model learned from, and those older than the map, are left out. Every row comes out, with its error or the reason for none.</source>
<translation>Você pode informar a tabela de análises inteira da mina. As que o modelo usou no treino e as anteriores ao mapa ficam de fora. Todas as linhas saem, com seu erro ou o motivo de não o terem.</translation>
</message>
<message>
<source>You get the bias, the RMSE and the share of assays within the bounds, overall and by month, and at a cut-off the ore loss and dilution. The verdict allows for chance.</source>
<translation>Você obtém o viés, o RMSE e a fração das análises dentro dos limites, no total e por mês, e, para um teor de corte, a perda de minério e a diluição. O parecer leva em conta o acaso.</translation>
</message>
<message>
<source>Your own bands: the columns band, wavelength and response; or band, centre and fwhm; or wavelength and a column a band.</source>
<translation>Suas próprias bandas: as colunas band, wavelength e response; ou band, centre e fwhm; ou wavelength e uma coluna por banda.</translation>
</message>
<message>
<source>Your system's own packages are the best cure, and are named first. Inside QGIS, this tool can also download the missing ones into your QGIS profile. That needs no administrator and no restart, and changes none of QGIS's own packages.</source>
<translation>Os pacotes do seu sistema são a melhor solução e aparecem primeiro. Dentro do QGIS, esta ferramenta também pode baixar os que faltam para o seu perfil do QGIS. Isso não exige administrador nem reinício, e não altera nenhum pacote do próprio QGIS.</translation>
</message>
<message>
<source>Zeros are grades</source>
<translation>Zeros são teores</translation>
</message>
<message>
<source>a copy of an earlier row</source>
<translation>cópia de uma linha anterior</translation>
</message>
<message>
<source>a file name that ends in {endings}</source>
<translation>um nome de arquivo terminado em {endings}</translation>
</message>
<message>
<source>a grade such as 30.5, or up to nine with spaces, such as 25 35</source>
<translation>um teor como 30.5, ou até nove separados por espaços, como 25 35</translation>
</message>
<message>
<source>a number</source>
<translation>um número</translation>
</message>
<message>
<source>a spectrum but no assay</source>
<translation>espectro, mas não análise</translation>
</message>
<message>
<source>a typical pixel has {value:.3g}</source>
<translation>um pixel típico tem {value:.3g}</translation>
</message>
<message>
<source>a whole number</source>
<translation>um número inteiro</translation>
</message>
<message>
<source>all</source>
<translation>todos</translation>
</message>
<message>
<source>already here</source>
<translation>já na pasta</translation>
</message>
<message>
<source>an assay but no spectrum</source>
<translation>análise, mas não espectro</translation>
</message>
<message>
<source>another number of values</source>
<translation>outra quantidade de valores</translation>
</message>
<message>
<source>assayed at {measured:g}, but predicted at {predicted:.3g} from the other samples</source>
<translation>analisada em {measured:g}, mas predita em {predicted:.3g} a partir das outras amostras</translation>
</message>
<message>
<source>at least one file or folder</source>
<translation>ao menos um arquivo ou pasta</translation>
</message>
<message>
<source>auto takes smoothness where the sky's lines allow it, else the maximum emissivity.</source>
<translation>auto usa a suavidade quando as linhas do céu permitem; caso contrário, a emissividade máxima.</translation>
</message>
<message>
<source>bands</source>
<translation>bandas</translation>
</message>
<message>
<source>beyond the validated area</source>
<translation>além da área validada</translation>
</message>
<message>
<source>bias {bias}, RMSE {rmse}</source>
<translation>viés {bias}, RMSE {rmse}</translation>
</message>
<message>
<source>blank</source>
<translation>em branco</translation>
</message>
<message>
<source>cells</source>
<translation>células</translation>
</message>
<message>
<source>cloud</source>
<translation>nuvem</translation>
</message>
<message>
<source>columns</source>
<translation>colunas</translation>
</message>
<message>
<source>counts</source>
<translation>contagens</translation>
</message>
<message>
<source>dates</source>
<translation>datas</translation>
</message>
<message>
<source>degrees above the horizon, then clockwise from true north, such as 48 159</source>
<translation>graus acima do horizonte e, depois, no sentido horário a partir do norte verdadeiro, como 48 159</translation>
</message>
<message>
<source>error unknown</source>
<translation>erro desconhecido</translation>
</message>
<message>
<source>excluded</source>
<translation>excluído</translation>
</message>
<message>
<source>extrapolated: among unlike ground</source>
<translation>extrapolado: em meio a terreno diferente</translation>
</message>
<message>
<source>extrapolated: beyond the validated area</source>
<translation>extrapolado: além da área validada</translation>
</message>
<message>
<source>extrapolated: unlike the samples</source>
<translation>extrapolado: diferente das amostras</translation>
</message>
<message>
<source>failed</source>
<translation>falhou</translation>
</message>
<message>
<source>far from assays</source>
<translation>longe das análises</translation>
</message>
<message>
<source>fetched</source>
<translation>baixada</translation>
</message>
<message>
<source>files</source>
<translation>arquivos</translation>
</message>
<message>
<source>high grade</source>
<translation>alto teor</translation>
</message>
<message>
<source>in the file</source>
<translation>do arquivo</translation>
</message>
<message>
<source>irradiance</source>
<translation>irradiância</translation>
</message>
<message>
<source>it describes no spectral library</source>
<translation>não descreve uma biblioteca espectral</translation>
</message>
<message>
<source>it does not serve parts of files</source>
<translation>ele não fornece partes de arquivos</translation>
</message>
<message>
<source>it was cut short. The disk may be full.</source>
<translation>ficou truncado. O disco pode estar cheio.</translation>
</message>
<message>
<source>its certificate is not trusted</source>
<translation>seu certificado não é confiável</translation>
</message>
<message>
<source>its pages do not end; give a shorter span of dates</source>
<translation>suas páginas não terminam; informe um período mais curto</translation>
</message>
<message>
<source>its position, {x:.8g}, {y:.8g}, is far from all the rest</source>
<translation>sua posição, {x:.8g}, {y:.8g}, fica longe de todas as outras</translation>
</message>
<message>
<source>its reply was cut short, or is of another kind</source>
<translation>sua resposta veio incompleta ou é de outro tipo</translation>
</message>
<message>
<source>its unit is '{own}', not {unit}</source>
<translation>sua unidade é '{own}', e não {unit}</translation>
</message>
<message>
<source>km from side to side</source>
<translation>km de um lado ao outro</translation>
</message>
<message>
<source>little mapped</source>
<translation>pouco mapeado</translation>
</message>
<message>
<source>low grade</source>
<translation>baixo teor</translation>
</message>
<message>
<source>mapped</source>
<translation>mapeado</translation>
</message>
<message>
<source>medium grade</source>
<translation>médio teor</translation>
</message>
<message>
<source>metal</source>
<translation>metal</translation>
</message>
<message>
<source>metres east and north, such as -60,200, each within 100 km</source>
<translation>metros a leste e a norte, como -60,200, cada um até 100 km</translation>
</message>
<message>
<source>near the cut-off</source>
<translation>perto do teor de corte</translation>
</message>
<message>
<source>needs a position on the model's site and date</source>
<translation>precisa de uma posição no local e na data do modelo</translation>
</message>
<message>
<source>no answer in time</source>
<translation>sem resposta a tempo</translation>
</message>
<message>
<source>no assay</source>
<translation>sem análise</translation>
</message>
<message>
<source>no better than contouring</source>
<translation>não supera a interpolação</translation>
</message>
<message>
<source>no connection; check the network and the proxy</source>
<translation>sem conexão; verifique a rede e o proxy</translation>
</message>
<message>
<source>no data</source>
<translation>sem dados</translation>
</message>
<message>
<source>no position</source>
<translation>sem posição</translation>
</message>
<message>
<source>no step</source>
<translation>nenhuma etapa</translation>
</message>
<message>
<source>no tonnes</source>
<translation>sem tonelagem</translation>
</message>
<message>
<source>not among the clearest</source>
<translation>não está entre as mais limpas</translation>
</message>
<message>
<source>not seen</source>
<translation>não imageada</translation>
</message>
<message>
<source>odd, to centre on the point, or a length such as 30m</source>
<translation>ímpar, para centrar no ponto, ou um comprimento como 30m</translation>
</message>
<message>
<source>one of {options}</source>
<translation>uma das opções {options}</translation>
</message>
<message>
<source>ore</source>
<translation>minério</translation>
</message>
<message>
<source>outside the map</source>
<translation>fora do mapa</translation>
</message>
<message>
<source>pixels</source>
<translation>pixels</translation>
</message>
<message>
<source>radiance</source>
<translation>radiância</translation>
</message>
<message>
<source>ranges in nm, each from low to high</source>
<translation>faixas em nm, cada uma do menor para o maior valor</translation>
</message>
<message>
<source>red / blue, uncalibrated</source>
<translation>vermelho / azul, não calibrado</translation>
</message>
<message>
<source>reflectance is missing</source>
<translation>falta a reflectância</translation>
</message>
<message>
<source>rows</source>
<translation>linhas</translation>
</message>
<message>
<source>saturated</source>
<translation>saturado</translation>
</message>
<message>
<source>scenes</source>
<translation>cenas</translation>
</message>
<message>
<source>shadow</source>
<translation>sombra</translation>
</message>
<message>
<source>snow</source>
<translation>neve</translation>
</message>
<message>
<source>spectra alone</source>
<translation>só espectros</translation>
</message>
<message>
<source>spectra and position</source>
<translation>espectros e posição</translation>
</message>
<message>
<source>surface estimate, not a resource</source>
<translation>estimativa de superfície, não recurso mineral</translation>
</message>
<message>
<source>suspect assay: 0 seems to stand for 'missing', as like ground assays higher</source>
<translation>análise suspeita: 0 parece significar 'ausente', pois terreno parecido tem teor maior</translation>
</message>
<message>
<source>suspect assay: {value:g} is far from the rest, which lie round {median:.3g}</source>
<translation>análise suspeita: {value:g} está longe das demais, que ficam em torno de {median:.3g}</translation>
</message>
<message>
<source>switch off '{label}'</source>
<translation>desligue '{label}'</translation>
</message>
<message>
<source>taken before {date}</source>
<translation>coletada antes de {date}</translation>
</message>
<message>
<source>the air's absorptions in its spectra</source>
<translation>absorções atmosféricas em seus espectros</translation>
</message>
<message>
<source>the area</source>
<translation>a área</translation>
</message>
<message>
<source>the cold blackbody</source>
<translation>o corpo negro frio</translation>
</message>
<message>
<source>the file is no GeoTIFF or JPEG 2000 with one band and a CRS</source>
<translation>o arquivo não é um GeoTIFF ou JPEG 2000 com uma banda e um SRC</translation>
</message>
<message>
<source>the gains in its IMD file</source>
<translation>ganhos em seu arquivo IMD</translation>
</message>
<message>
<source>the grade</source>
<translation>o teor</translation>
</message>
<message>
<source>the ground that the samples cover</source>
<translation>o terreno que as amostras cobrem</translation>
</message>
<message>
<source>the map has no grade there</source>
<translation>o mapa não tem teor ali</translation>
</message>
<message>
<source>the mine grid</source>
<translation>a malha da mina</translation>
</message>
<message>
<source>the model</source>
<translation>o modelo</translation>
</message>
<message>
<source>the model learned from it</source>
<translation>usada no treino do modelo</translation>
</message>
<message>
<source>the model may have learned from it</source>
<translation>o modelo pode ter aprendido com ela</translation>
</message>
<message>
<source>the plate</source>
<translation>a placa</translation>
</message>
<message>
<source>the points</source>
<translation>os pontos</translation>
</message>
<message>
<source>the proxy does not let it through</source>
<translation>o proxy não permite a passagem</translation>
</message>
<message>
<source>the warm blackbody</source>
<translation>o corpo negro quente</translation>
</message>
<message>
<source>their assays agree, and '{column}' names them alike</source>
<translation>suas análises concordam, e '{column}' lhes dá nomes parecidos</translation>
</message>
<message>
<source>their assays are equal more often than rounding explains</source>
<translation>suas análises são iguais com mais frequência do que o arredondamento explica</translation>
</message>
<message>
<source>their assays are equal, and '{column}' names them alike</source>
<translation>suas análises são iguais, e '{column}' lhes dá nomes parecidos</translation>
</message>
<message>
<source>their assays are equal, and their spectra nearly so</source>
<translation>suas análises são iguais, e seus espectros quase</translation>
</message>
<message>
<source>their assays are equal, and they follow each other</source>
<translation>suas análises são iguais, e elas vêm em sequência</translation>
</message>
<message>
<source>their names mark them as repeats</source>
<translation>seus nomes as marcam como repetições</translation>
</message>
<message>
<source>they are equal in the assay and in other columns</source>
<translation>são iguais na análise e em outras colunas</translation>
</message>
<message>
<source>too cloudy</source>
<translation>nublada demais</translation>
</message>
<message>
<source>too many redirects</source>
<translation>redirecionamentos demais</translation>
</message>
<message>
<source>true or false</source>
<translation>true ou false</translation>
</message>
<message>
<source>two depths, the lesser first, such as 0,12</source>
<translation>duas profundidades, a menor primeiro, como 0,12</translation>
</message>
<message>
<source>uncertain</source>
<translation>incerto</translation>
</message>
<message>
<source>unknown</source>
<translation>não consta</translation>
</message>
<message>
<source>unlike the model's samples</source>
<translation>diferente das amostras do modelo</translation>
</message>
<message>
<source>unusable</source>
<translation>inutilizável</translation>
</message>
<message>
<source>usable</source>
<translation>utilizável</translation>
</message>
<message>
<source>values</source>
<translation>valores</translation>
</message>
<message>
<source>values of an unknown kind</source>
<translation>valores de tipo desconhecido</translation>
</message>
<message>
<source>vegetation</source>
<translation>vegetação</translation>
</message>
<message>
<source>waste</source>
<translation>estéril</translation>
</message>
<message>
<source>water</source>
<translation>água</translation>
</message>
<message>
<source>weak</source>
<translation>fraco</translation>
</message>
<message>
<source>{area} lies far from every sample. Check the CRS of both.</source>
<translation>{area} fica longe de todas as amostras. Verifique o SRC de ambas.</translation>
</message>
<message>
<source>{before} shows {first}, but {after} shows {second}. Compare two maps of one target, in one unit.</source>
<translation>{before} mostra {first}, mas {after} mostra {second}. Compare dois mapas da mesma variável-alvo, na mesma unidade.</translation>
</message>
<message>
<source>{cause} Some dates may be missing; run again later.</source>
<translation>{cause} Algumas datas podem estar faltando; execute de novo mais tarde.</translation>
</message>
<message>
<source>{code:g} in {name} is taken for no data.</source>
<translation>{code:g} em {name} é tratado como ausência de dados.</translation>
</message>
<message>
<source>{count} assays are left out: they are over a month older than the map, which does not bear them out, so their ground may have been dug since.</source>
<translation>{count} análises ficam de fora: são mais de um mês anteriores ao mapa, que não as confirma, então seu terreno pode ter sido lavrado desde então.</translation>
</message>
<message>
<source>{count} assays are suspect: see their list below.</source>
<translation>{count} análises são suspeitas: veja a lista abaixo.</translation>
</message>
<message>
<source>{count} features of {table} are no outlines, and are left out: {names}. Close any line that should be one.</source>
<translation>{count} feições de {table} não são contornos e ficam de fora: {names}. Feche as linhas que deveriam ser.</translation>
</message>
<message>
<source>{count} features of {table} cannot be read: {kinds}. Export them as polylines.</source>
<translation>{count} feições de {table} não podem ser lidas: {kinds}. Exporte-as como polilinhas.</translation>
</message>
<message>
<source>{count} of the {total} assays do not test the map: {reasons}.</source>
<translation>{count} das {total} análises não testam o mapa: {reasons}.</translation>
</message>
<message>
<source>{count} of {total} assays are dated far from the scene, by up to {days} days. The bench may have been mined in between; a scene nearer their date is safer.</source>
<translation>{count} de {total} análises têm data distante da cena, em até {days} dias. A bancada pode ter sido lavrada nesse intervalo; uma cena de data mais próxima é mais segura.</translation>
</message>
<message>
<source>{count} of {total} dates of {sensor} have a stack. A date is fetched if at most {limit:g} % of the pit is hidden: under cloud or snow, or not seen. The clearest come first. Give this folder to the other tools as the scene.</source>
<translation>{count} de {total} datas de {sensor} têm uma pilha. Uma data é baixada se no máximo {limit:g} % da cava estiver encoberto: sob nuvem ou neve, ou não imageado. As mais limpas vêm primeiro. Informe esta pasta como cena nas outras ferramentas.</translation>
</message>
<message>
<source>{count} points of {name} lie more than {distance} km from the site, so their ground is not fetched. Check their coordinates: rows {rows}.</source>
<translation>{count} pontos de {name} ficam a mais de {distance} km do local, por isso seu terreno não é baixado. Verifique as coordenadas: linhas {rows}.</translation>
</message>
<message>
<source>{count} rows are graded from their spectra alone, without a position.</source>
<translation>{count} linhas recebem teor só pelos espectros, sem posição.</translation>
</message>
<message>
<source>{count} rows of {table} have no date, so they are taken to be of {date}. If they are older or newer, give them a column named date.</source>
<translation>{count} linhas de {table} não têm data, por isso são consideradas de {date}. Se forem mais antigas ou mais recentes, dê a elas uma coluna chamada date.</translation>
</message>
<message>
<source>{count} samples aim at {aimed} of the {doubted} blocks that are in doubt. Once they are assayed, give them to 'blocks' with the map.</source>
<translation>{count} amostras visam {aimed} dos {doubted} blocos em dúvida. Depois de analisadas, informe-as a 'blocks' junto com o mapa.</translation>
</message>
<message>
<source>{count} samples went through the recipe '{recipe}', with the fusion '{fusion}'. The result has {columns} columns, and {components} principal components.</source>
<translation>{count} amostras passaram pela receita '{recipe}', com a fusão '{fusion}'. O resultado tem {columns} colunas e {components} componentes principais.</translation>
</message>
<message>
<source>{count} samples, at least {spacing:g} m apart, should raise the share of the clear ground that resembles a sample from {before:.0%} to about {after:.0%}.</source>
<translation>{count} amostras, a pelo menos {spacing:g} m entre si, devem elevar a fração do terreno limpo que se parece com alguma amostra de {before:.0%} para cerca de {after:.0%}.</translation>
</message>
<message>
<source>{destination} is a layer inside a database. Save to a file of its own, and drag that into the database afterwards.</source>
<translation>{destination} é uma camada dentro de um banco de dados. Salve em um arquivo próprio e depois arraste-o para o banco de dados.</translation>
</message>
<message>
<source>{domain}: before and after</source>
<translation>{domain}: antes e depois</translation>
</message>
<message>
<source>{domain}: no spectrum, or too wide a gap</source>
<translation>{domain}: sem espectro, ou lacuna larga demais</translation>
</message>
<message>
<source>{first} and {second} are both of {label}. Give one map of each grade (--grade).</source>
<translation>{first} e {second} são ambos de {label}. Informe um só mapa de cada teor (--grade).</translation>
</message>
<message>
<source>{first} and {second} have no ground on which both have a grade. Check that they are maps of one site.</source>
<translation>{first} e {second} não têm terreno em que ambos tenham teor. Verifique se são mapas do mesmo local.</translation>
</message>
<message>
<source>{items} and {count} more</source>
<translation>{items} e mais {count}</translation>
</message>
<message>
<source>{key} is missing</source>
<translation>falta {key}</translation>
</message>
<message>
<source>{label} (if skipped, saved beside the main output)</source>
<translation>{label} (se ignorado, é salvo ao lado da saída principal)</translation>
</message>
<message>
<source>{label} ({option}) is '{value}', but must be {expected}.</source>
<translation>{label} ({option}) é '{value}', mas deve ser {expected}.</translation>
</message>
<message>
<source>{label} ({option}) is required.</source>
<translation>É preciso informar {label} ({option}).</translation>
</message>
<message>
<source>{label} at the surface</source>
<translation>{label} na superfície</translation>
</message>
<message>
<source>{learner} did best with {first} and {second} nodes (RMSE {rmse:.3g}). Give them to 'train' as the hidden layers (--hidden-sizes), with that learner. The best of many tries flatters itself a little.</source>
<translation>{learner} foi melhor com {first} e {second} nós (RMSE {rmse:.3g}). Passe-os a 'train' como camadas ocultas (--hidden-sizes), com esse algoritmo. A melhor de muitas tentativas é um pouco otimista.</translation>
</message>
<message>
<source>{learner} takes {layers} hidden-layer sizes (--hidden-sizes), not {given}.</source>
<translation>{learner} recebe {layers} tamanhos de camada oculta (--hidden-sizes), não {given}.</translation>
</message>
<message>
<source>{limit} lies far from the sources, which run from {low:.4g} to {high:.4g}. Check its unit.</source>
<translation>{limit} está longe dos valores das origens, que vão de {low:.4g} a {high:.4g}. Verifique a unidade.</translation>
</message>
<message>
<source>{name} (simulated)</source>
<translation>{name} (simulado)</translation>
</message>
<message>
<source>{name} cannot be read as a raster: it is truncated, damaged or of another kind. Download or export it again. (GDAL: {cause:.200})</source>
<translation>{name} não pode ser lido como raster: está truncado, danificado ou é de outro tipo. Baixe-o ou exporte-o novamente. (GDAL: {cause:.200})</translation>
</message>
<message>
<source>{name} comes from Copernicus Browser, whose scaling is {own} and not {given}. Leave the scaling (--scaling) unset.</source>
<translation>{name} vem do Copernicus Browser, cuja escala é {own} e não {given}. Deixe a escala (--scaling) sem definir.</translation>
</message>
<message>
<source>{name} comes from a weak model. Check any decision by assays.</source>
<translation>{name} vem de um modelo fraco. Confira qualquer decisão com análises.</translation>
</message>
<message>
<source>{name} comes from an unusable model. Base no decision on it.</source>
<translation>{name} vem de um modelo inutilizável. Não baseie nenhuma decisão nele.</translation>
</message>
<message>
<source>{name} could not be written whole; most likely the disk is full. Free some space, or write to another disk.</source>
<translation>{name} não pôde ser gravado por inteiro; provavelmente o disco está cheio. Libere espaço ou grave em outro disco.</translation>
</message>
<message>
<source>{name} could not be written whole; the disk may be full. ({cause:.150})</source>
<translation>{name} não pôde ser gravado por inteiro; o disco pode estar cheio. ({cause:.150})</translation>
</message>
<message>
<source>{name} describes itself in a way that this version cannot read, so it is taken for another program's map, with no verdict. Make it again with this version.</source>
<translation>{name} se descreve de um modo que esta versão não consegue ler; por isso é tratado como mapa de outro programa, sem veredito. Gere-o de novo com esta versão.</translation>
</message>
<message>
<source>{name} differs from the assays by an RMSE of {rmse:.3g}.</source>
<translation>{name} difere das análises com um RMSE de {rmse:.3g}.</translation>
</message>
<message>
<source>{name} does not cover the same ground, in the same CRS, as the other bands. Clip them all alike, or use the product as it was downloaded.</source>
<translation>{name} não cobre o mesmo terreno, no mesmo SRC, que as outras bandas. Recorte todas do mesmo modo ou use o produto tal como foi baixado.</translation>
</message>
<message>
<source>{name} does not name its {count} bands. List them in order (--band-order), such as B02,B03,B04,B08 or blue,green,red,nir; or give their wavelengths (--wavelengths), a sensor (--sensor) that delivers just so many in one file, or the whole product.</source>
<translation>{name} não nomeia suas {count} bandas. Liste-as em ordem (--band-order), como B02,B03,B04,B08 ou blue,green,red,nir; ou informe seus comprimentos de onda (--wavelengths), um sensor (--sensor) que forneça exatamente esse número de bandas em um arquivo, ou o produto inteiro.</translation>
</message>
<message>
<source>{name} does not say what it measures. Put the grade in the file's name, as in pit_SiO2.tif, and set a limit on it (--limits).</source>
<translation>{name} não informa o que mede. Ponha o teor no nome do arquivo, como em pit_SiO2.tif, e defina uma restrição para ele (--limits).</translation>
</message>
<message>
<source>{name} does not say which assays it was made from. Any of those would flatter it, so give only others, or the first day that counts (--since).</source>
<translation>{name} não informa com quais análises foi feito. Qualquer uma delas o faria parecer melhor do que é; por isso, informe só outras, ou o primeiro dia considerado (--since).</translation>
</message>
<message>
<source>{name} does not state its error, so nothing can be called certain. Give its RMSE (--rmse).</source>
<translation>{name} não informa seu erro, então nada pode ser dado como certo. Informe o RMSE (--rmse).</translation>
</message>
<message>
<source>{name} does not state where the sun stood, which the DEM (--dem) needs. Give its elevation and azimuth (--sun) from the scene's metadata, such as 48 159.</source>
<translation>{name} não informa a posição do sol, de que o MDE (--dem) precisa. Informe a elevação e o azimute (--sun) dos metadados da cena, como 48 159.</translation>
</message>
<message>
<source>{name} fits the assays so well that it may have been made from them, so its error is taken for {error:.3g}, that of contouring them. Give its RMSE (--rmse).</source>
<translation>{name} se ajusta tão bem às análises que pode ter sido feito com elas, por isso seu erro é considerado {error:.3g}, o da interpolação delas. Informe seu RMSE (--rmse).</translation>
</message>
<message>
<source>{name} gives iron in %, yet none above 1. If these are fractions, name the assays' column '{label} (fraction)' and make the map again.</source>
<translation>{name} dá o ferro em %, mas nenhum valor acima de 1. Se forem frações, nomeie a coluna das análises '{label} (fraction)' e refaça o mapa.</translation>
</message>
<message>
<source>{name} has a quotation mark that is never closed.</source>
<translation>{name} tem aspas que nunca são fechadas.</translation>
</message>
<message>
<source>{name} has a second header, with other columns or units. Give all its rows under one.</source>
<translation>{name} tem um segundo cabeçalho, com outras colunas ou unidades. Ponha todas as linhas sob um só.</translation>
</message>
<message>
<source>{name} has changed since QGIS opened it. Remove the layer, and add it again.</source>
<translation>{name} mudou desde que o QGIS o abriu. Remova a camada e adicione-a de novo.</translation>
</message>
<message>
<source>{name} has more than {limit} {what}, which is the limit. Split it, or keep only what the job needs.</source>
<translation>{name} tem mais de {limit} {what}, que é o limite. Divida os dados ou mantenha só o necessário.</translation>
</message>
<message>
<source>{name} has no CRS or no position on the map. Assign them in QGIS, or export it again with its georeferencing.</source>
<translation>{name} não tem SRC ou posição no mapa. Atribua-os no QGIS ou exporte de novo com o georreferenciamento.</translation>
</message>
<message>
<source>{name} has no CRS or position. Assign them in QGIS.</source>
<translation>{name} não tem SRC ou posição. Atribua-os no QGIS.</translation>
</message>
<message>
<source>{name} has no band files, named like B04.tif, _B04_10m.jp2 or _SR_B4.TIF. Give a whole product, a folder with a file a band, or a multi-band raster.</source>
<translation>{name} não tem arquivos de banda com nomes como B04.tif, _B04_10m.jp2 ou _SR_B4.TIF. Informe um produto inteiro, uma pasta com um arquivo por banda ou um raster multibanda.</translation>
</message>
<message>
<source>{name} has no features. Check its selection and filter.</source>
<translation>{name} não tem feições. Verifique a seleção e o filtro.</translation>
</message>
<message>
<source>{name} has no graded ground that is {width:g} m wide. Check the width (--min-width), and any area (--area).</source>
<translation>{name} não tem terreno com teor que alcance {width:g} m de largura. Verifique a largura (--min-width) e a área (--area), se houver.</translation>
</message>
<message>
<source>{name} has no limit (--limits), so it plays no part in the calls.</source>
<translation>{name} não tem restrição (--limits), por isso não influi nas decisões.</translation>
</message>
<message>
<source>{name} has no pixel with a grade.</source>
<translation>{name} não tem nenhum pixel com teor.</translation>
</message>
<message>
<source>{name} has no place on the Earth. Check its coordinates and its CRS (--crs). For a mine's own grid, give control points (--local-grid).</source>
<translation>{name} não corresponde a nenhum lugar da Terra. Verifique suas coordenadas e seu SRC (--crs). Para a malha própria de uma mina, informe pontos de controle (--local-grid).</translation>
</message>
<message>
<source>{name} has no rows of data under a header.</source>
<translation>{name} não tem linhas de dados sob um cabeçalho.</translation>
</message>
<message>
<source>{name} has several sheets. Only '{sheet}' was read.</source>
<translation>{name} tem várias planilhas. Só '{sheet}' foi lida.</translation>
</message>
<message>
<source>{name} has the band {band}, which only Level-1 products have, so it is not corrected for the atmosphere. Download the Level-2 product. If you have corrected it, skip that band with a dash (--band-order), or move its file away.</source>
<translation>{name} tem a banda {band}, que só os produtos de Nível 1 têm, portanto não está corrigido para a atmosfera. Baixe o produto de Nível 2. Se você o corrigiu, pule essa banda com um traço (--band-order), ou mova o arquivo dela.</translation>
</message>
<message>
<source>{name} holds no bands of reflectance.</source>
<translation>{name} não contém bandas de reflectância.</translation>
</message>
<message>
<source>{name} holds numbers from {low:.6g} to {high:.6g}, and does not say how they become reflectance. Set the scaling (--scaling) to one of: {choices}. {advice}Radiance and raw counts cannot be used.</source>
<translation>{name} contém números de {low:.6g} a {high:.6g} e não informa como eles viram reflectância. Defina a escala (--scaling) como uma destas: {choices}. {advice}Radiância e números digitais brutos não podem ser usados.</translation>
</message>
<message>
<source>{name} holds radiance or raw counts, to judge by {evidence}. They change with the sun and the air. Order the product of surface reflectance, or correct this one first.</source>
<translation>{name} contém radiância ou números digitais brutos (indício: {evidence}). Esses valores variam com o sol e a atmosfera. Solicite o produto de reflectância de superfície ou corrija este antes.</translation>
</message>
<message>
<source>{name} holds the layers {layers}. Name one, as in '{name}|layername=NAME'.</source>
<translation>{name} contém as camadas {layers}. Indique uma, como em '{name}|layername=NAME'.</translation>
</message>
<message>
<source>{name} is a Level-1 product ({level}), not corrected for the atmosphere. Download its Level-2 product, of surface reflectance.</source>
<translation>{name} é um produto Level-1 ({level}), sem correção atmosférica. Baixe o produto Level-2 correspondente, de reflectância de superfície.</translation>
</message>
<message>
<source>{name} is a composite of dates with different suns. Prepare it again, with the DEM (--dem).</source>
<translation>{name} é uma composição de datas com posições do sol diferentes. Prepare-a de novo, com o MDE (--dem).</translation>
</message>
<message>
<source>{name} is a picture or a status raster, and holds no grades. Give the grade map.</source>
<translation>{name} é uma imagem ou um raster de situação, e não contém teores. Informe o mapa de teores.</translation>
</message>
<message>
<source>{name} is damaged, or is not a TFE Mapper model ({cause:.120}). Copy it again, or train it anew.</source>
<translation>{name} está danificado ou não é um modelo do TFE Mapper ({cause:.120}). Copie-o ou treine-o novamente.</translation>
</message>
<message>
<source>{name} is damaged: its excluded ground cannot be read. Make it again.</source>
<translation>{name} está danificado: não é possível ler seu terreno excluído. Gere-o de novo.</translation>
</message>
<message>
<source>{name} is left out: it has {contrast:.2g} times the contrast of {other}, which is more than light and weather explain. One of them is hazy, or on another scale.</source>
<translation>{name} fica de fora: tem {contrast:.2g} vezes o contraste de {other}, mais do que a luz e as condições do tempo explicam. Uma das cenas tem névoa ou está em outra escala.</translation>
</message>
<message>
<source>{name} is missing</source>
<translation>falta {name}</translation>
</message>
<message>
<source>{name} is not a layer or a readable table.</source>
<translation>{name} não é uma camada nem uma tabela legível.</translation>
</message>
<message>
<source>{name} is not a raster file. Download or export it first.</source>
<translation>{name} não é um arquivo raster. Baixe-o ou exporte-o primeiro.</translation>
</message>
<message>
<source>{name} is not a readable table ({cause}). Save it as CSV, .xlsx or GeoPackage.</source>
<translation>{name} não é uma tabela legível ({cause}). Salve como CSV, .xlsx ou GeoPackage.</translation>
</message>
<message>
<source>{name} is not a readable table: {cause}.</source>
<translation>{name} não é uma tabela legível: {cause}.</translation>
</message>
<message>
<source>{name} is not a readable workbook: {cause}.</source>
<translation>{name} não é uma pasta de trabalho legível: {cause}.</translation>
</message>
<message>
<source>{name} is not stated to be in %, ppm, g/t or ppb, so no contained metal is given.</source>
<translation>Não consta que {name} esteja em %, ppm, g/t ou ppb, por isso o metal contido não é calculado.</translation>
</message>
<message>
<source>{name} is not text. Save it as UTF-8 CSV.</source>
<translation>{name} não é texto. Salve como CSV UTF-8.</translation>
</message>
<message>
<source>{name} is of another date or scene than the model's ({dates}), and its brightness was not matched. Slight haze or wet ground can shift every grade beyond its bounds.</source>
<translation>{name} é de outra data ou cena que a do modelo ({dates}), e seu brilho não foi ajustado. Névoa leve ou umidade pode levar todo teor além de seus limites.</translation>
</message>
<message>
<source>{name} is of another date or scene than the model's ({dates}). Matching its brightness takes {fewest} of the model's samples, and only {count} lie clear in it. Give a scene that shows them, train a model on this one, or take it as it stands, with bounds that may not hold (--no-match-brightness).</source>
<translation>{name} é de outra data ou cena que a do modelo ({dates}). Ajustar seu brilho exige {fewest} amostras do modelo, e só {count} estão limpas nela. Dê uma cena que as mostre, treine um modelo nesta ou use-a como está, com limites que podem não valer (--no-match-brightness).</translation>
</message>
<message>
<source>{name} is of the model's date, so its brightness is not matched.</source>
<translation>{name} é da data do modelo, e seu brilho não é ajustado.</translation>
</message>
<message>
<source>{name} is parted from the assays that it was made from, so its gaps are less sure, and new assays cannot be told from its own. Copy the file ending in {ending}, which was written with it, into its folder; or give the whole table that it was made from (--points).</source>
<translation>{name} está separado das análises com que foi feito; por isso suas lacunas são mais incertas, e não é possível distinguir análises novas das dele. Copie para a pasta dele o arquivo terminado em {ending}, que foi gravado com ele; ou informe a tabela inteira com que foi feito (--points).</translation>
</message>
<message>
<source>{name} is slow to read in place. Unpack it to save time.</source>
<translation>É lento ler {name} compactado. Descompacte-o para ganhar tempo.</translation>
</message>
<message>
<source>{name} is truncated, damaged or not Level-2 metadata ({cause:.100}). Download the product again.</source>
<translation>{name} está truncado, danificado ou não contém metadados Level-2 ({cause:.100}). Baixe o produto novamente.</translation>
</message>
<message>
<source>{name} is {sensor}, but the sensor (--sensor) is set to {given}.</source>
<translation>{name} é do {sensor}, mas o sensor (--sensor) está definido como {given}.</translation>
</message>
<message>
<source>{name} lacks the covariate '{covariate}', which the model needs. Give a scene a raster of that name (--covariates), or a table such a column.</source>
<translation>{name} não tem a covariável '{covariate}', de que o modelo precisa. Para uma cena, informe um raster com esse nome (--covariates); para uma tabela, inclua uma coluna com esse nome.</translation>
</message>
<message>
<source>{name} lacks {missing}, which the model needs: no band is known to have that centre and width, or that name. Its bands are: {found}. State their wavelengths (--wavelengths) if they are unknown, supply what is missing, or train a model on the bands that it has.</source>
<translation>{name} não tem {missing}, de que o modelo precisa: não se conhece banda com esse centro e essa largura, ou com esse nome. Suas bandas são: {found}. Informe os comprimentos de onda delas (--wavelengths) se forem desconhecidos, forneça o que falta ou treine um modelo com as bandas disponíveis.</translation>
</message>
<message>
<source>{name} may be on another offset than the model: {given} of {count} places resemble its samples, and {mended} would with {change:+.1f} in every band. Check the scaling (--scaling) of both; Sentinel-2 stacks often keep an offset of 1000.</source>
<translation>{name} pode ter outro deslocamento que o do modelo: {given} de {count} locais se parecem com suas amostras, e {mended} se pareceriam com {change:+.1f} em cada banda. Confira a escala (--scaling) de ambos; pilhas do Sentinel-2 costumam manter um deslocamento de 1000.</translation>
</message>
<message>
<source>{name} reads about {mapped:.3g} where the assays are about {assayed:.3g}, so their units differ. Give the assays in the map's unit.</source>
<translation>{name} indica cerca de {mapped:.3g} onde as análises dão cerca de {assayed:.3g}, portanto as unidades diferem. Informe as análises na unidade do mapa.</translation>
</message>
<message>
<source>{name} shares too little clear ground with the other scenes for its brightness to be matched, so it is taken as it stands.</source>
<translation>{name} não tem terreno limpo suficiente em comum com as outras cenas para ajustar o brilho, por isso é usada como está.</translation>
</message>
<message>
<source>{name} shows no clear ground here: {shares}. Choose another date or area, or switch off a mask.</source>
<translation>{name} não mostra terreno limpo aqui: {shares}. Escolha outra data ou área, ou desative uma máscara.</translation>
</message>
<message>
<source>{name} shows {label}, but the assay column (--target) is '{column}'.</source>
<translation>{name} mostra {label}, mas a coluna de análises (--target) é '{column}'.</translation>
</message>
<message>
<source>{name} states its own error, which is used.</source>
<translation>{name} informa o próprio erro, que é o usado.</translation>
</message>
<message>
<source>{name} states its own scaling, so {given} is not used.</source>
<translation>{name} informa a própria escala, por isso {given} não é usada.</translation>
</message>
<message>
<source>{name} states no sun (--sun), so the DEM gives only the slopes.</source>
<translation>{name} não informa a posição do sol (--sun), por isso o MDE fornece só as declividades.</translation>
</message>
<message>
<source>{name} states no unit. Its grades are taken for percent.</source>
<translation>{name} não informa a unidade. Seus teores são tomados como porcentagem.</translation>
</message>
<message>
<source>{name} states the band {band}, which {sensor} does not have. Leave the sensor (--sensor) unset, so that the wavelengths are used.</source>
<translation>{name} declara a banda {band}, que o {sensor} não tem. Deixe o sensor (--sensor) sem definir, para que os comprimentos de onda sejam usados.</translation>
</message>
<message>
<source>{name} was left out. {cause}</source>
<translation>{name} foi excluído. {cause}</translation>
</message>
<message>
<source>{name} was not made by TFE Mapper.</source>
<translation>{name} não foi feito pelo TFE Mapper.</translation>
</message>
<message>
<source>{name} was prepared with a DEM, and is not corrected again.</source>
<translation>{name} foi preparada com um MDE e não é corrigida de novo.</translation>
</message>
<message>
<source>{name} was saved by a newer TFE Mapper (format {version}; this one reads up to {known}). Upgrade TFE Mapper.</source>
<translation>{name} foi salvo por um TFE Mapper mais recente (formato {version}; este lê até o {known}). Atualize o TFE Mapper.</translation>
</message>
<message>
<source>{name} would have too many columns for a layer. Save it as CSV.</source>
<translation>{name} teria colunas demais para uma camada. Salve como CSV.</translation>
</message>
<message>
<source>{number} percentage points</source>
<translation>{number} pontos percentuais</translation>
</message>
<message>
<source>{one} ({sensor}) and {other} ({other_sensor}) have different bands, so they cannot fill each other's holes. Give the scenes of one sensor.</source>
<translation>{one} ({sensor}) e {other} ({other_sensor}) têm bandas diferentes, por isso uma não pode preencher as lacunas da outra. Informe cenas de um só sensor.</translation>
</message>
<message>
<source>{one} and {other} lie far apart. Give the scenes of one site, and check their CRSs.</source>
<translation>{one} e {other} ficam muito distantes entre si. Informe cenas de um só local e verifique seus SRCs.</translation>
</message>
<message>
<source>{package} is missing.</source>
<translation>{package} está ausente.</translation>
</message>
<message>
<source>{package} is there but does not load ({cause}). Reinstall it.</source>
<translation>{package} está presente, mas não carrega ({cause}). Reinstale-o.</translation>
</message>
<message>
<source>{package} {version} is older than {oldest}. Update it, or QGIS.</source>
<translation>{package} {version} é anterior a {oldest}. Atualize o pacote ou o QGIS.</translation>
</message>
<message>
<source>{path} does not exist.</source>
<translation>{path} não existe.</translation>
</message>
<message>
<source>{path} holds the layers {layers}, which writing it would destroy. Choose another file.</source>
<translation>{path} contém as camadas {layers}, que a gravação destruiria. Escolha outro arquivo.</translation>
</message>
<message>
<source>{path} is a folder. Give a file name.</source>
<translation>{path} é uma pasta. Informe um nome de arquivo.</translation>
</message>
<message>
<source>{path} is open in a program. Close it there (in QGIS, remove its layer), or choose another name for the output.</source>
<translation>{path} está aberto em um programa. Feche-o lá (no QGIS, remova a camada), ou escolha outro nome para a saída.</translation>
</message>
<message>
<source>{path} is read-only. Make it writable, or choose another name for the output.</source>
<translation>{path} é somente leitura. Torne-o gravável, ou escolha outro nome para a saída.</translation>
</message>
<message>
<source>{percent:.0f} % of {band} is above {ceiling:g}</source>
<translation>{percent:.0f} % de {band} está acima de {ceiling:g}</translation>
</message>
<message>
<source>{percent:.0f} % of {band} is negative, as if an offset had been taken off twice</source>
<translation>{percent:.0f} % de {band} é negativo, como se um deslocamento tivesse sido subtraído duas vezes</translation>
</message>
<message>
<source>{quantity} against {target}, over {count} samples. The best ranges are shaded, and the threshold is dashed.</source>
<translation>{quantity} contra {target}, em {count} amostras. As melhores faixas estão sombreadas, e o limiar, tracejado.</translation>
</message>
<message>
<source>{reason}; it counts by its position</source>
<translation>{reason}; conta pela sua posição</translation>
</message>
<message>
<source>{refusal} The report, {report}, has the evidence. No map or model was written: any that bears its name is an earlier run's.</source>
<translation>{refusal} O relatório, {report}, traz as evidências. Nenhum mapa ou modelo foi gravado: o que tiver esse nome é de uma execução anterior.</translation>
</message>
<message>
<source>{rows} rows are taken for replicates of {count} samples, since {reasons}. Each sample's rows share a fold: {sets}. If they are different samples, check for copied assays.</source>
<translation>{rows} linhas são tomadas por réplicas de {count} amostras, pois {reasons}. As linhas de cada amostra ficam na mesma partição: {sets}. Se forem amostras diferentes, procure análises copiadas.</translation>
</message>
<message>
<source>{share:.0f} % of the area is graded, with bounds that the validation speaks for.</source>
<translation>{share:.0f} % da área tem teor, com limites que a validação sustenta.</translation>
</message>
<message>
<source>{share:.0f} % of the graded ground lies in no polygon, since it is too narrow or too scattered for this width.</source>
<translation>{share:.0f} % do terreno com teor não fica em nenhum polígono, por ser estreito ou disperso demais para esta largura.</translation>
</message>
<message>
<source>{share} within the bounds</source>
<translation>{share} dentro dos limites</translation>
</message>
<message>
<source>{table} does not say what its mean_grade measures. It is taken for {name}.</source>
<translation>{table} não informa o que sua coluna mean_grade mede. Ela é tomada como {name}.</translation>
</message>
<message>
<source>{table} does not say which CRS its coordinates are in. Set the CRS (--crs), such as EPSG:32651, or add a 'crs' column. For a mine's own grid, give control points (--local-grid).</source>
<translation>{table} não informa o SRC de suas coordenadas. Defina o SRC (--crs), como EPSG:32651, ou acrescente uma coluna 'crs'. Para a malha local da mina, informe pontos de controle (--local-grid).</translation>
</message>
<message>
<source>{table} does not say which CRS its map coordinates are in. Add a 'crs' column, with a code such as EPSG:32651.</source>
<translation>{table} não informa o SRC de suas coordenadas de mapa. Acrescente uma coluna 'crs', com um código como EPSG:32651.</translation>
</message>
<message>
<source>{table} has an unreadable geometry: {cause}</source>
<translation>{table} tem uma geometria ilegível: {cause}</translation>
</message>
<message>
<source>{table} has been shifted before. This shift (--shift) replaces that one, and counts from the coordinates first given.</source>
<translation>{table} já foi deslocada. Este deslocamento (--shift) substitui aquele e conta a partir das coordenadas originais.</translation>
</message>
<message>
<source>{table} has both bands ({bands}) and columns headed like wavelengths ({spectrum}). List the columns to use (--bands), or choose the spectra (--fusion visnir).</source>
<translation>{table} tem tanto bandas ({bands}) quanto colunas cujos cabeçalhos parecem comprimentos de onda ({spectrum}). Liste as colunas a usar (--bands) ou escolha os espectros (--fusion visnir).</translation>
</message>
<message>
<source>{table} has duplicate ids, so its rows cannot be matched: {ids}. Keep one row for each sample.</source>
<translation>{table} tem ids duplicados, por isso suas linhas não podem ser associadas: {ids}. Mantenha uma linha por amostra.</translation>
</message>
<message>
<source>{table} has duplicate ids: {ids}. All their rows are kept; check that they are not copies.</source>
<translation>{table} tem ids duplicados: {ids}. Todas as linhas deles são mantidas; verifique se não são cópias.</translation>
</message>
<message>
<source>{table} has no CRS. Assign it one in QGIS. For a mine's own grid, give control points (--local-grid).</source>
<translation>{table} não tem SRC. Atribua um no QGIS. Para a malha local da mina, informe pontos de controle (--local-grid).</translation>
</message>
<message>
<source>{table} has no band or wavelength columns with values. Run 'extract' first, name the columns as B02, SR_B2 or blue, or list them (--bands). Its columns are: {columns}.</source>
<translation>{table} não tem colunas de banda ou de comprimento de onda com valores. Execute 'extract' primeiro, nomeie as colunas como B02, SR_B2 ou blue, ou liste-as (--bands). Suas colunas são: {columns}.</translation>
</message>
<message>
<source>{table} has no column 'tonnes'. Add one or, for graded blocks, grade them again with a thickness and a density. Its columns are: {columns}.</source>
<translation>{table} não tem a coluna 'tonnes'. Acrescente-a ou, para blocos com teores, estime-os de novo com uma espessura e uma densidade. Suas colunas são: {columns}.</translation>
</message>
<message>
<source>{table} has no column '{name}'. Its columns are: {columns}.</source>
<translation>{table} não tem a coluna '{name}'. Suas colunas são: {columns}.</translation>
</message>
<message>
<source>{table} has no column for {name}.</source>
<translation>{table} não tem coluna para {name}.</translation>
</message>
<message>
<source>{table} has no column of sample names. Name one 'id'. Its columns are: {columns}.</source>
<translation>{table} não tem coluna de nomes de amostra. Nomeie uma como 'id'. Suas colunas são: {columns}.</translation>
</message>
<message>
<source>{table} has no columns p_ore and doubt. Give the output of 'blocks'.</source>
<translation>{table} não tem as colunas p_ore e doubt. Informe a saída de 'blocks'.</translation>
</message>
<message>
<source>{table} has no coordinates. Name the columns of east (--x-column) and north (--y-column), or give the collars of its holes (--collars). Its columns are: {columns}.</source>
<translation>{table} não tem coordenadas. Indique as colunas do leste (--x-column) e do norte (--y-column), ou informe as bocas dos furos (--collars). Suas colunas são: {columns}.</translation>
</message>
<message>
<source>{table} has no row for {ids}.</source>
<translation>{table} não tem linha para {ids}.</translation>
</message>
<message>
<source>{table} has no row with both a position and a grade in '{column}'.</source>
<translation>{table} não tem nenhuma linha que tenha posição e teor em '{column}'.</translation>
</message>
<message>
<source>{table} has several costs: {columns}. Name the one to use (--cost).</source>
<translation>{table} tem vários custos: {columns}. Indique qual usar (--cost).</translation>
</message>
<message>
<source>{table} has several pairs of coordinates: {pairs}. Name the columns of east (--x-column) and north (--y-column).</source>
<translation>{table} tem vários pares de coordenadas: {pairs}. Indique as colunas do leste (--x-column) e do norte (--y-column).</translation>
</message>
<message>
<source>{table} has several rows for {ids}. They were averaged.</source>
<translation>{table} tem várias linhas para {ids}. Foi tirada a média.</translation>
</message>
<message>
<source>{table} has too few exact assays: {count}, where at least {fewest} are needed. The other {limits} are only limits, which cannot show how far the grade varies. Have more samples assayed by a method with a wider range.</source>
<translation>{table} tem poucas análises exatas: {count}, e são precisas ao menos {fewest}. As outras {limits} são só limites, que não mostram quanto o teor varia. Analise mais amostras por um método de faixa mais ampla.</translation>
</message>
<message>
<source>{table} has too few usable samples: {count}, where at least {fewest} are needed. Replicates, and rows that share a pixel, count once.</source>
<translation>{table} tem poucas amostras utilizáveis: {count}, e são precisas ao menos {fewest}. Réplicas, e linhas de um mesmo pixel, contam uma vez.</translation>
</message>
<message>
<source>{table} has two columns for {wavelengths} nm. Keep one of each.</source>
<translation>{table} tem duas colunas para {wavelengths} nm. Mantenha uma de cada.</translation>
</message>
<message>
<source>{table} has two columns named '{name}'. Rename one.</source>
<translation>{table} tem duas colunas chamadas '{name}'. Renomeie uma.</translation>
</message>
<message>
<source>{table} has {rows} intervals of {holes} holes. Each hole counts by its mean from {start:g} to {end:g}, weighted by length.</source>
<translation>{table} tem {rows} intervalos de {holes} furos. Cada furo conta pela sua média de {start:g} a {end:g}, ponderada pelo comprimento.</translation>
</message>
<message>
<source>{table} has {rows} intervals of {holes} holes. Each hole counts by its top interval. For a composite, give depths (--depth) where the scene is read.</source>
<translation>{table} tem {rows} intervalos de {holes} furos. Cada furo conta pelo intervalo do topo. Para um composto, informe profundidades (--depth) onde a cena é lida.</translation>
</message>
<message>
<source>{table} holds no polygons or closed lines.</source>
<translation>{table} não contém polígonos nem linhas fechadas.</translation>
</message>
<message>
<source>{table} holds no polygons or lines to exclude.</source>
<translation>{table} não contém polígonos nem linhas a excluir.</translation>
</message>
<message>
<source>{table} holds no spectra. It needs a column a wavelength, headed such as 350 or '350 nm'; 'import-spectra' makes one. Its columns are: {columns}.</source>
<translation>{table} não contém espectros. É preciso uma coluna por comprimento de onda, com cabeçalho como 350 ou '350 nm'; 'import-spectra' gera uma tabela assim. Suas colunas são: {columns}.</translation>
</message>
<message>
<source>{table} holds {quantity}, which was converted to reflectance.</source>
<translation>{table} contém {quantity}, que foi convertida em reflectância.</translation>
</message>
<message>
<source>{table} is labelled {quantity}, but values around {level:.3g} do not fit that. Correct the label, or export reflectance.</source>
<translation>{table} está rotulado como {quantity}, mas valores em torno de {level:.3g} não condizem com isso. Corrija o rótulo, ou exporte a reflectância.</translation>
</message>
<message>
<source>{table} is of {sensors}, by its 'sensor' column and the sensor given. A model takes one sensor's bands.</source>
<translation>{table} é de {sensors}, segundo a coluna 'sensor' e o sensor informado. Um modelo usa as bandas de um só sensor.</translation>
</message>
<message>
<source>{table} is taken to be in map coordinates, not in the mine grid.</source>
<translation>Supõe-se que {table} esteja em coordenadas de mapa, e não na malha da mina.</translation>
</message>
<message>
<source>{table} is taken to be in the mine grid.</source>
<translation>Supõe-se que {table} esteja na malha da mina.</translation>
</message>
<message>
<source>{table} lists {names} among its inputs, but has no such column.</source>
<translation>{table} lista {names} entre suas entradas, mas não tem tal coluna.</translation>
</message>
<message>
<source>{table} must give each control point twice: in the mine grid, as local_x and local_y, and on the map, as x, y and crs. Its columns are: {columns}.</source>
<translation>{table} deve dar cada ponto de controle duas vezes: na malha da mina, como local_x e local_y, e no mapa, como x, y e crs. Suas colunas são: {columns}.</translation>
</message>
<message>
<source>{table} needs the columns band, wavelength and response; or band, centre and fwhm; or wavelength and a column a band, for at most {most} bands. Its columns are: {columns}.</source>
<translation>{table} precisa das colunas band, wavelength e response; ou band, centre e fwhm; ou wavelength e uma coluna por banda, para no máximo {most} bandas. Suas colunas são: {columns}.</translation>
</message>
<message>
<source>{table} needs two or more control points, apart.</source>
<translation>{table} precisa de dois ou mais pontos de controle, afastados entre si.</translation>
</message>
<message>
<source>{table} says that it holds {stated}, but the thermal quantity (--thermal-quantity) is {quantity}. Correct one of them.</source>
<translation>{table} diz conter {stated}, mas a grandeza termal (--thermal-quantity) é {quantity}. Corrija uma das duas.</translation>
</message>
<message>
<source>{table} seems to mix fractions and percent: the spectra of {ids} lie far above 1. Put all rows on a scale of 0 to 1.</source>
<translation>{table} parece misturar frações e porcentagens: os espectros de {ids} ficam muito acima de 1. Ponha todas as linhas na escala de 0 a 1.</translation>
</message>
<message>
<source>{table} states no CRS, and is taken to be in {crs:.80}.</source>
<translation>{table} não informa SRC, e supõe-se que esteja em {crs:.80}.</translation>
</message>
<message>
<source>{table} states no CRS, and lies at {x:.0f}, {y:.0f}, outside {bounds}. Assign it a CRS in QGIS or by a .prj file of its name. For a mine's own grid, give control points (--local-grid).</source>
<translation>{table} não informa SRC e fica em {x:.0f}, {y:.0f}, fora de {bounds}. Atribua-lhe um SRC no QGIS ou por um arquivo .prj de mesmo nome. Para a malha local da mina, informe pontos de controle (--local-grid).</translation>
</message>
<message>
<source>{table} was extracted with another window than the model's samples were, so the model's error may not hold for it. Use the same window (--window).</source>
<translation>{table} foi extraída com uma janela diferente da usada nas amostras do modelo, por isso o erro do modelo pode não valer para ela. Use a mesma janela (--window).</translation>
</message>
<message>
<source>{table}: {new} assays are added, {old} are in the map already, and {repeats} rows repeat others.</source>
<translation>{table}: {new} análises são acrescentadas, {old} já estão no mapa e {repeats} linhas repetem outras.</translation>
</message>
<message>
<source>{target} is constant, so nothing correlates with it. Choose another target.</source>
<translation>{target} é constante, então não há correlação. Escolha outra variável-alvo.</translation>
</message>
<message>
<source>{target}: how far to trust the model</source>
<translation>{target}: até onde confiar no modelo</translation>
</message>
<message>
<source>{text} (simulated)</source>
<translation>{text} (simulado)</translation>
</message>
<message>
<source>{used} of the {count} existing samples lie on clear ground in this scene.</source>
<translation>{used} das {count} amostras existentes estão em terreno limpo nesta cena.</translation>
</message>
<message>
<source>{value} is a no-data code, not a grade</source>
<translation>{value} é um código de ausência de dados, não um teor</translation>
</message>
<message>
<source>{wavelet} at level {level} did best (RMSE {rmse:.3g}). In a recipe it is the step 'wavelet({wavelet}, {level})'.</source>
<translation>{wavelet} no nível {level} foi a melhor (RMSE {rmse:.3g}). Em uma receita, é a etapa 'wavelet({wavelet}, {level})'.</translation>
</message>
<message>
<source>{what} from {low} to {high}</source>
<translation>{what} de {low} a {high}</translation>
</message>
</context>
</TS>
