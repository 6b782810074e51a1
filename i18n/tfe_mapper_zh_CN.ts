<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
<!-- Machine-translated. Corrections are welcome. -->
<context>
<name>TfeMapper</name>
<message>
<source>'auto' imitates the map to be made, 'random' ignores positions, and 'holdout' is the single split of 62 to 20 of Xu et al. (2023).</source>
<translation>'auto' 模拟待制作的图，'random' 忽略位置，'holdout' 是 Xu et al. (2023) 中 62 比 20 的单次划分。</translation>
</message>
<message>
<source>'layers' tries 5-40 by 5-50 hidden nodes. 'search' sets the sparrow search (SSA) against the modified one (MSSA). 'wavelet', for laboratory spectra, tries db2-db6 at 2-8 levels. Unlike in the paper, every error is of held-out samples.</source>
<translation>'layers' 尝试 5-40 × 5-50 个隐藏节点。'search' 对比麻雀搜索（SSA）与其改进版（MSSA）。'wavelet' 用于实验室光谱，尝试 db2-db6 的 2-8 层分解。与论文不同，所有误差均来自留出样品。</translation>
</message>
<message>
<source>'{crs:.80}' is not a known CRS. Give a code such as EPSG:32651.</source>
<translation>“{crs:.80}”不是已知的坐标参照系。请输入代码，如 EPSG:32651。</translation>
</message>
<message>
<source>'{first}' and '{second}' both name the band {band}. Remove or rename one.</source>
<translation>“{first}”和“{second}”都表示波段 {band}。请删除或重命名其中一个。</translation>
</message>
<message>
<source>'{text:.60}' is no limit (--limits). Write each as 'TFe_pct&gt;=30' or 'SiO2_pct&lt;=55', in quotes on a command line.</source>
<translation>“{text:.60}”不是限值（--limits）。请将每项写成 'TFe_pct&gt;=30' 或 'SiO2_pct&lt;=55' 的形式，在命令行中须加引号。</translation>
</message>
<message>
<source>'{text}' in its name or header</source>
<translation>其名称或文件头中的“{text}”</translation>
</message>
<message>
<source>'{value}' is a limit, not a measured grade</source>
<translation>“{value}”是界限值，不是实测品位</translation>
</message>
<message>
<source>'{value}' is not a number</source>
<translation>“{value}”不是数字</translation>
</message>
<message>
<source>--from-nm must lie below --to-nm.</source>
<translation>--from-nm 必须小于 --to-nm。</translation>
</message>
<message>
<source>--install works only inside QGIS. {advice}</source>
<translation>--install 仅在 QGIS 内可用。{advice}</translation>
</message>
<message>
<source>0 for stockpiles that were assayed apart, 1 for sources that err as one. If not set, they err as the blocks of one map do.</source>
<translation>分别化验的矿堆取 0，误差完全同步的矿源取 1。未设置时，按同一幅图中各块段的误差关系处理。</translation>
</message>
<message>
<source>1 for a rise beyond the error, -1 for such a fall, and 0 within the error.</source>
<translation>1 表示升幅超出误差，-1 表示降幅超出误差，0 表示在误差范围内。</translation>
</message>
<message>
<source>1 reads the pixel under each point. 3, 5 and so on, or a length such as 30m, average the clear pixels in a square round it. The model keeps this, and maps such means.</source>
<translation>1 读取各点所在的像元。3、5 等或长度（如 30m）取其周围正方形内有效像元的平均值。模型会保存此设置，并按这种平均值制图。</translation>
</message>
<message>
<source>A .tfem file from 'train'.</source>
<translation>由 'train' 生成的 .tfem 文件。</translation>
</message>
<message>
<source>A .tfem file, whose area of applicability is to be enlarged.</source>
<translation>需要扩大适用域的 .tfem 文件。</translation>
</message>
<message>
<source>A PNG or PDF with the legend, scale bar, scene date and the model's error.</source>
<translation>PNG 或 PDF，含图例、比例尺、影像日期和模型误差。</translation>
</message>
<message>
<source>A band or covariate cannot be named {names}. Rename the band (--band-order), or the covariate's file.</source>
<translation>波段或协变量不能命名为 {names}。请重命名波段（--band-order）或协变量的文件。</translation>
</message>
<message>
<source>A block is ore if its 90 % bounds meet every limit, and waste if both bounds miss one. Any other is uncertain, and its call is whichever is likelier. A class's bounds are the means of its blocks' bounds.</source>
<translation>块段的 90 % 上下限满足所有限值即为矿石，上下限均不满足某一限值即为废石。其余为不确定，按可能性较大者判定。各类别的上下限是其块段上下限的均值。</translation>
</message>
<message>
<source>A broken file, or one of counts or radiance, is left out and named with the cause. The report plots the spectra, and lists what was averaged, which scans disagree and which ids did not match.</source>
<translation>损坏的文件以及 DN 值或辐亮度文件会被排除，并列出文件名和原因。报告绘出光谱，并列出哪些扫描取了平均、哪些扫描不一致、哪些编号未匹配。</translation>
</message>
<message>
<source>A column with each block's own density. Blank cells take the density above.</source>
<translation>记录各块段密度的列。空单元格采用上面的密度。</translation>
</message>
<message>
<source>A column with each block's own thickness. Blank cells take the thickness above.</source>
<translation>记录各块段厚度的列。空单元格采用上面的厚度。</translation>
</message>
<message>
<source>A composite (--depth) needs each interval's depths, in columns named FROM and TO. The columns of {table} are: {columns}.</source>
<translation>组合样（--depth）需要各样段的深度，列名为 FROM 和 TO。{table} 现有列为：{columns}。</translation>
</message>
<message>
<source>A confidence (--confidence) needs the sources' 90 % bounds, in columns such as TFe_low and TFe_high.</source>
<translation>置信度（--confidence）需要矿源的 90 % 上下限，列名如 TFe_low 和 TFe_high。</translation>
</message>
<message>
<source>A file could not be read or written: {cause}</source>
<translation>无法读取或写入文件：{cause}</translation>
</message>
<message>
<source>A hold-out of {count} samples is too small to set bounds. Cross-validate instead (--validation auto).</source>
<translation>留出的 {count} 个样品太少，无法确定预测区间。请改用交叉验证（--validation auto）。</translation>
</message>
<message>
<source>A map of each grade, such as TFe and SiO2, on any grids. Without one, the assays alone are used.</source>
<translation>每种品位（如 TFe 和 SiO2）一幅图，网格不限。没有品位图时，仅使用化验数据。</translation>
</message>
<message>
<source>A map of the same target, in the same unit.</source>
<translation>目标变量和单位均相同的图。</translation>
</message>
<message>
<source>A map with the grade in band 1.</source>
<translation>波段 1 为品位的图。</translation>
</message>
<message>
<source>A map, the polygons, and the expected loss.</source>
<translation>图件、多边形和预期损失。</translation>
</message>
<message>
<source>A map, the totals, the grade-tonnage curve and the list.</source>
<translation>图件、合计、品位-吨位曲线和清单。</translation>
</message>
<message>
<source>A pixel cannot explain what varies inside it. Assay composites of a pixel's size.</source>
<translation>像元无法解释其内部的变化。请化验与像元大小相当的组合样。</translation>
</message>
<message>
<source>A point inside each polygon, with its columns, in the drawing's coordinates.</source>
<translation>每个多边形内的一个点，带有该多边形的各列，采用图纸的坐标。</translation>
</message>
<message>
<source>A point layer, or a table with coordinates. It may hold the intervals of drill holes.</source>
<translation>点图层，或带坐标的表格。可包含钻孔的样段。</translation>
</message>
<message>
<source>A polygon of {table} crosses itself more than {limit} times, so its vertices are probably out of order. Draw it again.</source>
<translation>{table} 中有多边形自相交超过 {limit} 次，其顶点顺序可能有误。请重新绘制。</translation>
</message>
<message>
<source>A preset (default, cube, none, paper-1 after Xu et al. 2023, paper-2 after Bao et al. 2022), steps such as 'savgol(50) absorbance snv pca(99.9)', or both: 'trim(400-2450) default'. Widths and ranges are in nm. For a hyperspectral cube, 'default' means 'cube'.</source>
<translation>预设（default、cube、none、依据 Xu et al. 2023 的 paper-1、依据 Bao et al. 2022 的 paper-2）、步骤（如 'savgol(50) absorbance snv pca(99.9)'），或两者组合：'trim(400-2450) default'。宽度和范围的单位为 nm。对于高光谱立方体，'default' 即 'cube'。</translation>
</message>
<message>
<source>A print layout needs an open project and a readable grade map.</source>
<translation>打印布局需要已打开的工程和可读取的品位图。</translation>
</message>
<message>
<source>A recipe has at most {count} steps.</source>
<translation>预处理方案最多含 {count} 个步骤。</translation>
</message>
<message>
<source>A rectangle that limits the work: xmin,xmax,ymin,ymax in the scene's CRS, or followed by its own, as in [EPSG:4326].</source>
<translation>限定处理范围的矩形：xmin,xmax,ymin,ymax，采用影像的坐标参照系，或在其后注明，如 [EPSG:4326]。</translation>
</message>
<message>
<source>A row a band, with Pearson's r.</source>
<translation>每个波段一行，含皮尔逊 r。</translation>
</message>
<message>
<source>A row a pair of bands, with r and the mean product. It needs both domains.</source>
<translation>每对波段一行，含 r 和平均乘积。需要两个谱域。</translation>
</message>
<message>
<source>A row a range, with its strongest correlation.</source>
<translation>每个范围一行，含其最强相关性。</translation>
</message>
<message>
<source>A row a sample and a column a wavelength, headed by its nm, with values from 0 to 1.</source>
<translation>每个样品一行，每个波长一列，列名为 nm 数，数值为 0 到 1。</translation>
</message>
<message>
<source>A row a sample and a column a wavelength.</source>
<translation>每个样品一行，每个波长一列。</translation>
</message>
<message>
<source>A row a sample, with band columns (as from 'extract') or a column a wavelength.</source>
<translation>每个样品一行，含波段列（如 'extract' 的输出）或每个波长一列。</translation>
</message>
<message>
<source>A row for each resample.</source>
<translation>每次重抽样一行。</translation>
</message>
<message>
<source>A row for each setting tried.</source>
<translation>每个试过的设置一行。</translation>
</message>
<message>
<source>A row for each target, input and learner.</source>
<translation>目标变量、输入和算法的每种组合一行。</translation>
</message>
<message>
<source>A savgol window of {width:g} nm holds more than {count} bands. Narrow it, or put resample before it.</source>
<translation>{width:g} nm 的 savgol 窗口包含的波段超过 {count} 个。请缩小窗口，或在其前加入 resample。</translation>
</message>
<message>
<source>A scene of another date is graded from its spectra alone. It is matched to the brightness of the model's own, and the bounds widen by what remains. Of several scenes, the latest is mapped unless told otherwise, and its holes are filled from the nearest other dates.</source>
<translation>其他日期的影像仅按光谱计算品位。其亮度会匹配到模型自身的影像，上下限按剩余差异加宽。有多景影像时，除非另行指定，否则对最新一景制图，其空缺由最接近的其他日期填补。</translation>
</message>
<message>
<source>A second table from 'extract', joined to the first by sample name.</source>
<translation>由 'extract' 生成的第二个表格，按样品名称与第一个连接。</translation>
</message>
<message>
<source>A second table, of thermal-infrared spectra, joined to the first by sample name.</source>
<translation>第二个表格，内容为热红外光谱，按样品名称与第一个连接。</translation>
</message>
<message>
<source>A shapefile cannot hold the columns {names} whole. Save {name} as GeoPackage.</source>
<translation>Shapefile 无法完整保存列 {names}。请将 {name} 另存为 GeoPackage。</translation>
</message>
<message>
<source>A shapefile cannot tell the columns of {names} apart. Save as GeoPackage.</source>
<translation>Shapefile 无法区分 {names} 的各列。请保存为 GeoPackage。</translation>
</message>
<message>
<source>A shapefile needs geometries, and these rows have none. Save {name} as CSV or GeoPackage.</source>
<translation>Shapefile 需要几何，而这些行没有。请将 {name} 保存为 CSV 或 GeoPackage。</translation>
</message>
<message>
<source>A source gives nothing, or at least this. A column 'min_take' can ask more of some.</source>
<translation>每个矿源要么不取，要么至少取此数量。可用 'min_take' 列为部分矿源设定更大的值。</translation>
</message>
<message>
<source>A table extracted from another date is matched to the model's brightness, if it holds the model's sample points too.</source>
<translation>从其他日期提取的表格若也包含模型的样品点，则会匹配到模型的亮度。</translation>
</message>
<message>
<source>A table with an id column. Its ids also say which scans are of one sample.</source>
<translation>含 id 列的表格。其编号也用于判断哪些扫描属于同一样品。</translation>
</message>
<message>
<source>A window of {metres:g} m does not fit the pixels of {name}, so {side:.4g} m is used.</source>
<translation>{metres:g} m 的窗口与 {name} 的像元不匹配，因此改用 {side:.4g} m。</translation>
</message>
<message>
<source>About {share:.0f} % of the grades fill gaps that may have been mined. Their bounds are wide, and the RMSE does not hold for them.</source>
<translation>约 {share:.0f} % 的品位用于填补空缺，而这些地方可能已被开采。其上下限较宽，RMSE 对其不成立。</translation>
</message>
<message>
<source>Above 13000 nm, the air itself absorbs and emits.</source>
<translation>在 13000 nm 以上，空气本身会吸收和发射辐射。</translation>
</message>
<message>
<source>Absorbance</source>
<translation>吸光度</translation>
</message>
<message>
<source>Accuracy on held-out samples</source>
<translation>留出样品上的精度</translation>
</message>
<message>
<source>Add the one-page map to the project as a print layout that you can edit: the grade, a coordinate grid, the legend, and the model's error and verdict. Open it under Project &gt; Layouts.</source>
<translation>将单页图件作为可编辑的打印布局添加到工程中，含品位、坐标格网、图例以及模型的误差和结论。可在“工程 &gt; 布局”中打开。</translation>
</message>
<message>
<source>After {steps}: {bands} bands.</source>
<translation>经 {steps} 后：{bands} 个波段。</translation>
</message>
<message>
<source>All bands were kept: choosing them needs a target (--target).</source>
<translation>已保留全部波段：选择波段需要目标变量（--target）。</translation>
</message>
<message>
<source>All files (*)</source>
<translation>所有文件 (*)</translation>
</message>
<message>
<source>All of it is simulated: its figures say nothing about a real mine.</source>
<translation>全部内容均为模拟：其数字不代表任何真实矿山。</translation>
</message>
<message>
<source>All samples have the same spectrum, so nothing correlates.</source>
<translation>所有样品的光谱相同，无法计算相关性。</translation>
</message>
<message>
<source>All targets of this run</source>
<translation>本次运行的全部目标变量</translation>
</message>
<message>
<source>Allow a laboratory model</source>
<translation>允许实验室模型</translation>
</message>
<message>
<source>Allow an unusable model</source>
<translation>允许不可用的模型</translation>
</message>
<message>
<source>Also give a grade to ground that is unlike the samples, or beyond the validated area. Its bounds span all the assays.</source>
<translation>对与样品不相似或超出验证区域的地面也给出品位。其上下限覆盖全部化验值。</translation>
</message>
<message>
<source>Also score assays that look like a slipped decimal mark, or like 0 for 'missing'.</source>
<translation>疑似小数点错位或以 0 表示“缺失”的化验值也参与评估。</translation>
</message>
<message>
<source>Among many bands, some correlate by chance, and one extreme sample can make a correlation. Only 'train' shows how well the spectra predict. Choosing ranges here and testing on the same samples flatters the test.</source>
<translation>波段众多时，有些相关纯属偶然，单个极端样品也能造成相关。只有“train”能说明光谱的预测能力。在此选择范围后再用同一批样品测试，结果会偏乐观。</translation>
</message>
<message>
<source>An assay that looks like a slipped decimal mark is left out unless this is on.</source>
<translation>除非开启此项，否则疑似小数点错位的化验值会被排除。</translation>
</message>
<message>
<source>Another seed gives another mine.</source>
<translation>不同的随机种子生成不同的矿山。</translation>
</message>
<message>
<source>Appendix: how it was validated</source>
<translation>附录：验证方式</translation>
</message>
<message>
<source>Appendix: settings</source>
<translation>附录：设置</translation>
</message>
<message>
<source>Applicability threshold</source>
<translation>适用域阈值</translation>
</message>
<message>
<source>Applicable ground (%)</source>
<translation>适用地面（%）</translation>
</message>
<message>
<source>Apply a model even though it is hardly better than guessing the mean, or its assays seem misplaced.</source>
<translation>即使模型几乎不优于直接取均值，或其化验点似乎错位，也仍然应用。</translation>
</message>
<message>
<source>Area</source>
<translation>区域</translation>
</message>
<message>
<source>Area (ha)</source>
<translation>面积（ha）</translation>
</message>
<message>
<source>Area to be mapped</source>
<translation>待制图区域</translation>
</message>
<message>
<source>Area validated</source>
<translation>验证区域</translation>
</message>
<message>
<source>As a number such as 20240318, or 0 where no date shows the ground. For one scene it is written only if you name it.</source>
<translation>以 20240318 这样的数字表示，所有日期都看不到地面之处为 0。只有一景影像时，仅在指定文件名后才输出。</translation>
</message>
<message>
<source>As in Xu et al. (2023), each resample trains on a random 75 % of the samples and tests on the rest.</source>
<translation>与 Xu et al. (2023) 相同，每次重抽样随机取 75 % 的样品训练，其余用于测试。</translation>
</message>
<message>
<source>Assay</source>
<translation>化验值</translation>
</message>
<message>
<source>Assay column</source>
<translation>化验值列</translation>
</message>
<message>
<source>Assay columns</source>
<translation>化验值列</translation>
</message>
<message>
<source>Assayed {target}</source>
<translation>{target} 化验值</translation>
</message>
<message>
<source>Assays</source>
<translation>化验数据</translation>
</message>
<message>
<source>Assays to map</source>
<translation>从化验数据到品位图</translation>
</message>
<message>
<source>Assays to map, fetching the scenes</source>
<translation>从化验数据到品位图（自动获取影像）</translation>
</message>
<message>
<source>Assays used: {count}.</source>
<translation>使用的化验值：{count} 个。</translation>
</message>
<message>
<source>Assays without a spectrum</source>
<translation>没有光谱的化验数据</translation>
</message>
<message>
<source>At a width of {width:g} m, {name} needs {count} cells, and the limit is {limit}. Give a smaller area (--area), or a larger width (--min-width).</source>
<translation>宽度为 {width:g} m 时，{name} 需要 {count} 个网格单元，而上限为 {limit}。请缩小区域（--area）或加大宽度（--min-width）。</translation>
</message>
<message>
<source>At the model's own samples, {name} has {contrast:.2g} times their contrast, which is more than light and weather explain. Check the scaling (--scaling) of both, choose a clearer date, or train a model on this one.</source>
<translation>在模型的样品处，{name} 的对比度是样品的 {contrast:.2g} 倍，超出光照和天气所能解释的范围。请检查两者的缩放（--scaling），选择更晴朗的日期，或用此影像训练模型。</translation>
</message>
<message>
<source>At the model's own samples, {name} reads about {now:.3g} where they read {then:.3g}: its values are on another scale or offset than the model's. Check the scaling (--scaling) of both; Sentinel-2 stacks often keep an offset of 1000. If both are right, one scene is too hazy: choose a clearer date.</source>
<translation>在模型的样品处，{name} 的读数约为 {now:.3g}，而样品为 {then:.3g}：其数值的缩放或偏移与模型不同。请检查两者的缩放（--scaling）；Sentinel-2 波段堆栈常保留 1000 的偏移。若两者都正确，则其中一景雾霾过重，请选择更晴朗的日期。</translation>
</message>
<message>
<source>At {kelvin:.1f} K its emissivity would run from {low:.2f} to {high:.2f}, which is physically impossible. Check the temperatures and the radiance's unit.</source>
<translation>在 {kelvin:.1f} K 时，其发射率将为 {low:.2f} 到 {high:.2f}，这在物理上不可能。请检查温度和辐亮度单位。</translation>
</message>
<message>
<source>Available (t)</source>
<translation>可用量（t）</translation>
</message>
<message>
<source>Average scans that disagree</source>
<translation>不一致的扫描也参与平均</translation>
</message>
<message>
<source>Average this many differently seeded networks.</source>
<translation>对这么多个不同随机种子的网络取平均。</translation>
</message>
<message>
<source>Average this many random splits of 62 to 20 (Xu et al. 2023 take 5). 0 cross-validates.</source>
<translation>对这么多次 62 比 20 的随机划分取平均（Xu et al. 2023 取 5 次）。0 表示交叉验证。</translation>
</message>
<message>
<source>Averaged</source>
<translation>参与平均</translation>
</message>
<message>
<source>Averaged as replicates by their names and spectra, with no assay to confirm it</source>
<translation>根据名称和光谱按重复扫描取了平均，但无化验数据可确认</translation>
</message>
<message>
<source>Back-propagation network</source>
<translation>反向传播（BP）网络</translation>
</message>
<message>
<source>Band</source>
<translation>波段</translation>
</message>
<message>
<source>Band 1 is the grade; bands 2 and 3 are its 90 % bounds.</source>
<translation>波段 1 为品位；波段 2 和 3 为其 90 % 预测区间。</translation>
</message>
<message>
<source>Band 1 is the later grade minus the earlier, only where both maps have one. Band 2 is the error of that difference, from the maps' 90 % bounds. A second raster holds 1 where the grade rose by more than the error, -1 where it fell by more, and 0 elsewhere.</source>
<translation>波段 1 为后期品位减前期品位，仅限两图均有品位之处。波段 2 为该差值的误差，由两图的 90 % 预测区间得出。另一个栅格中，品位升幅超出误差处为 1，降幅超出误差处为 -1，其余为 0。</translation>
</message>
<message>
<source>Band order</source>
<translation>波段顺序</translation>
</message>
<message>
<source>Band table</source>
<translation>波段表</translation>
</message>
<message>
<source>Bands</source>
<translation>波段</translation>
</message>
<message>
<source>Bands of {name} share a name. List their names (--band-order).</source>
<translation>{name} 有同名波段。请列出各波段名称（--band-order）。</translation>
</message>
<message>
<source>Bands that the spectra do not cover, which were left out</source>
<translation>光谱未覆盖而被排除的波段</translation>
</message>
<message>
<source>Bands to use</source>
<translation>使用的波段</translation>
</message>
<message>
<source>Bands, such as B02,B04,B11, or any numeric columns. If not set: every band and covariate found, except water vapour (B09).</source>
<translation>波段（如 B02,B04,B11）或任意数值列。未设置时：除水汽波段（B09）外找到的所有波段和协变量。</translation>
</message>
<message>
<source>Bare ground reaches about 0.25.</source>
<translation>裸地最高约为 0.25。</translation>
</message>
<message>
<source>Before: {count} spectra of {bands} bands.</source>
<translation>处理前：{count} 条光谱，{bands} 个波段。</translation>
</message>
<message>
<source>Below 8000 nm, the air itself absorbs and emits.</source>
<translation>在 8000 nm 以下，空气本身会吸收和发射辐射。</translation>
</message>
<message>
<source>Best fitness (lower is better)</source>
<translation>最佳适应度（越低越好）</translation>
</message>
<message>
<source>Best ranges</source>
<translation>最佳范围</translation>
</message>
<message>
<source>Best: in OSGeo4W Setup, install {packages}.</source>
<translation>推荐：在 OSGeo4W Setup 中安装 {packages}。</translation>
</message>
<message>
<source>Best: run '{command}'.</source>
<translation>推荐：运行 '{command}'。</translation>
</message>
<message>
<source>Between samples</source>
<translation>样品之间</translation>
</message>
<message>
<source>Bias</source>
<translation>偏差</translation>
</message>
<message>
<source>Bias is the map minus the assay. The bounds should hold about 90 % of the assays. Where the ground has been mined since the scene, the map shows rock that is gone.</source>
<translation>偏差为图上品位减化验值。上下限应包含约 90 % 的化验值。在成像后已开采之处，图上显示的是已被采走的矿岩。</translation>
</message>
<message>
<source>Blank ground is excluded, or has too few grades for a call. It holds {share:.1f} % of the graded ground.</source>
<translation>空白地面已被排除，或因品位数据太少而无法判定。它占有品位地面的 {share:.1f} %。</translation>
</message>
<message>
<source>Blend</source>
<translation>配矿</translation>
</message>
<message>
<source>Blend report</source>
<translation>配矿报告</translation>
</message>
<message>
<source>Block</source>
<translation>块段</translation>
</message>
<message>
<source>Blocks</source>
<translation>块段</translation>
</message>
<message>
<source>Blocks by iron and silica</source>
<translation>按铁和二氧化硅分类的块段</translation>
</message>
<message>
<source>Blocks or stockpiles</source>
<translation>块段或矿堆</translation>
</message>
<message>
<source>Blocks report</source>
<translation>块段报告</translation>
</message>
<message>
<source>Bootstrap the scores</source>
<translation>用自助法评估指标</translation>
</message>
<message>
<source>Both its header and its first column could be the wavelengths. Head that column 'wavelength' or 'id'.</source>
<translation>其表头和第一列都可能是波长。请将该列命名为 'wavelength' 或 'id'。</translation>
</message>
<message>
<source>Bounds set without a fold held {share:.0f} % of its assays.</source>
<translation>不用某一折而确定的预测区间，涵盖了该折 {share:.0f} % 的化验值。</translation>
</message>
<message>
<source>Brightness NOT matched: the bounds may not hold.</source>
<translation>亮度未匹配：上下限可能不成立。</translation>
</message>
<message>
<source>Brightness matched: adds {added}, for an RMSE of {rmse}.</source>
<translation>亮度已匹配：增加 {added}，RMSE 为 {rmse}。</translation>
</message>
<message>
<source>Bring grade maps, assays or both. Ore must meet the cut-off and all the limits, such as one on silica.</source>
<translation>可提供品位图、化验数据或两者。矿石必须满足边界品位和所有限值，如二氧化硅的限值。</translation>
</message>
<message>
<source>Bring surface reflectance from near the assays' date: Sentinel-2, Landsat, a drone mosaic or a hyperspectral cube. Give the pit's outline as the area, so that validation imitates a map of it. Without one, only the ground that the samples cover is graded.</source>
<translation>请提供接近化验日期的地表反射率：Sentinel-2、Landsat、无人机镶嵌图或高光谱立方体。将采坑边界作为区域，使验证模拟该区域的制图。若不提供，则只对样品覆盖的地面给出品位。</translation>
</message>
<message>
<source>By default the spectra are turned into absorbance, log10(1/R); the recipe 'none' keeps reflectance. A recipe's correlation and pca steps are not used.</source>
<translation>默认将光谱转换为吸光度 log10(1/R)；预处理方案 'none' 保留反射率。方案中的 correlation 和 pca 步骤不会使用。</translation>
</message>
<message>
<source>By its name or its titles, {table} holds {what}, not reflectance. Export reflectance. If the titles mislead, add a column 'quantity' that reads reflectance, or import it with the quantity set (--quantity).</source>
<translation>按其名称或标题，{table} 包含的是{what}，而非反射率。请导出反射率。若标题有误，请添加值为 reflectance 的 'quantity' 列，或在导入时设置物理量（--quantity）。</translation>
</message>
<message>
<source>By the DEM (--dem), all the clear ground is too steep to sample, or has no heights. Check its unit (--dem-unit), or allow a steeper slope (--max-slope).</source>
<translation>根据 DEM（--dem），所有清晰地面都太陡而无法取样，或没有高程。请检查其单位（--dem-unit），或允许更陡的坡度（--max-slope）。</translation>
</message>
<message>
<source>CRS of the points</source>
<translation>点的坐标参照系</translation>
</message>
<message>
<source>Calibrated radiance</source>
<translation>定标辐亮度</translation>
</message>
<message>
<source>Calibrated radiance. The nearer a sample lies to the downwelling, the noisier.</source>
<translation>定标辐亮度。样品越接近下行辐射，噪声越大。</translation>
</message>
<message>
<source>Call</source>
<translation>判定</translation>
</message>
<message>
<source>Cancelled. Nothing was written.</source>
<translation>已取消。未写入任何内容。</translation>
</message>
<message>
<source>Cancelled. The files that were whole are kept.</source>
<translation>已取消。已写完整的文件予以保留。</translation>
</message>
<message>
<source>Cannot use {path}: {cause}.</source>
<translation>无法使用 {path}：{cause}。</translation>
</message>
<message>
<source>Cannot write in {folder}: {cause}. Choose another folder.</source>
<translation>无法写入 {folder}：{cause}。请选择其他文件夹。</translation>
</message>
<message>
<source>Cannot write {name}: {cause}</source>
<translation>无法写入 {name}：{cause}</translation>
</message>
<message>
<source>Catalogue</source>
<translation>影像目录</translation>
</message>
<message>
<source>Centroids</source>
<translation>中心点</translation>
</message>
<message>
<source>Chance of meeting it</source>
<translation>达标概率</translation>
</message>
<message>
<source>Chance of ore</source>
<translation>为矿石的概率</translation>
</message>
<message>
<source>Change</source>
<translation>变化</translation>
</message>
<message>
<source>Change between two dates</source>
<translation>两期变化</translation>
</message>
<message>
<source>Change beyond the error</source>
<translation>超出误差的变化</translation>
</message>
<message>
<source>Change to the second date</source>
<translation>至第二期的变化</translation>
</message>
<message>
<source>Check that each assay has its own position, in the right CRS and datum.</source>
<translation>请检查每个化验值是否有自己的位置，且坐标系和基准面正确。</translation>
</message>
<message>
<source>Check that each assay is joined to its own sample's spectrum.</source>
<translation>请检查每个化验值是否与其自身样品的光谱对应。</translation>
</message>
<message>
<source>Check that the scene shows the assayed surface, not dust, water or a later bench.</source>
<translation>请检查影像显示的是被化验的表面，而不是粉尘、积水或后来的台阶。</translation>
</message>
<message>
<source>Check the installation</source>
<translation>检查安装</translation>
</message>
<message>
<source>Check the site's CRS, the dates, the catalogue and the collection.</source>
<translation>请检查矿区的坐标参照系、日期、影像目录和数据集。</translation>
</message>
<message>
<source>Check their CRS (--crs) or mine grid (--local-grid), and that this is the right scene.</source>
<translation>请检查其坐标参照系（--crs）或矿区坐标系（--local-grid），并确认影像无误。</translation>
</message>
<message>
<source>Choose one of its collections (--collection): {names}.</source>
<translation>请选择其中一个数据集（--collection）：{names}。</translation>
</message>
<message>
<source>Choose where to assay next, or first.</source>
<translation>选择下一批或首批取样化验的位置。</translation>
</message>
<message>
<source>Choosing versions that suit this QGIS</source>
<translation>正在选择适合此 QGIS 的版本</translation>
</message>
<message>
<source>Class</source>
<translation>类别</translation>
</message>
<message>
<source>Clipping and raster calculators fill with zeros, so in a map from elsewhere they may be taken for ground without a grade. Turn this on if they are true grades.</source>
<translation>裁剪和栅格计算器会以零填充，因此在其他来源的图中，零可能被视为无品位的地面。若零是真实品位，请开启此项。</translation>
</message>
<message>
<source>Closed polylines, with a layer for each class, in the mine grid if one is given.</source>
<translation>闭合多段线，每个类别一个图层；若给出矿区坐标系，则采用该坐标系。</translation>
</message>
<message>
<source>Cold blackbody (°C)</source>
<translation>冷黑体（°C）</translation>
</message>
<message>
<source>Collars</source>
<translation>孔口</translation>
</message>
<message>
<source>Collection</source>
<translation>数据集</translation>
</message>
<message>
<source>Colour the map in classes, such as 20,25,30.5. Without them it is continuous.</source>
<translation>按分级为图着色，如 20,25,30.5。不填则为连续色带。</translation>
</message>
<message>
<source>Column of east (x)</source>
<translation>东坐标列（x）</translation>
</message>
<message>
<source>Column of north (y)</source>
<translation>北坐标列（y）</translation>
</message>
<message>
<source>Column of the lines' widths</source>
<translation>线宽所在列</translation>
</message>
<message>
<source>Compare learners and inputs</source>
<translation>比较算法和输入</translation>
</message>
<message>
<source>Component</source>
<translation>主成分</translation>
</message>
<message>
<source>Components</source>
<translation>主成分数</translation>
</message>
<message>
<source>Confidence of meeting each limit</source>
<translation>满足每项限值的置信度</translation>
</message>
<message>
<source>Contained {label} (t)</source>
<translation>所含 {label}（t）</translation>
</message>
<message>
<source>Contouring the assays (kriging)</source>
<translation>化验值插值（克里金）</translation>
</message>
<message>
<source>Control points of a mine grid</source>
<translation>矿区坐标系的控制点</translation>
</message>
<message>
<source>Coordinates: {crs}</source>
<translation>坐标：{crs}</translation>
</message>
<message>
<source>Corner of a five-point pattern</source>
<translation>五点法的角点</translation>
</message>
<message>
<source>Correct the detectors</source>
<translation>校正探测器</translation>
</message>
<message>
<source>Correlate spectra with a grade</source>
<translation>光谱与品位的相关分析</translation>
</message>
<message>
<source>Correlation (r)</source>
<translation>相关系数（r）</translation>
</message>
<message>
<source>Correlation by wavelength</source>
<translation>各波长的相关性</translation>
</message>
<message>
<source>Correlation of the sources' errors</source>
<translation>矿源误差的相关系数</translation>
</message>
<message>
<source>Correlation of {target} with the spectra</source>
<translation>{target} 与光谱的相关性</translation>
</message>
<message>
<source>Correlation report</source>
<translation>相关性报告</translation>
</message>
<message>
<source>Correlation threshold</source>
<translation>相关性阈值</translation>
</message>
<message>
<source>Correlation with {grade}</source>
<translation>与 {grade} 的相关性</translation>
</message>
<message>
<source>Cost column</source>
<translation>成本列</translation>
</message>
<message>
<source>Cost of lost ore</source>
<translation>矿石损失的代价</translation>
</message>
<message>
<source>Cost of milled waste</source>
<translation>废石入选的代价</translation>
</message>
<message>
<source>Could not read from {host}: {cause}.</source>
<translation>无法从 {host} 读取：{cause}。</translation>
</message>
<message>
<source>Covariates</source>
<translation>协变量</translation>
</message>
<message>
<source>Cross-validated on {count} samples, by {inputs}: RMSE {rmse}, R² {r2:.2f}.</source>
<translation>按{inputs}在 {count} 个样品上交叉验证：RMSE {rmse}，R² {r2:.2f}。</translation>
</message>
<message>
<source>Cumulative (%)</source>
<translation>累计（%）</translation>
</message>
<message>
<source>Cumulative share</source>
<translation>累计比例</translation>
</message>
<message>
<source>Cut-off</source>
<translation>边界品位</translation>
</message>
<message>
<source>Cut-off grade</source>
<translation>边界品位</translation>
</message>
<message>
<source>D&amp;P files, tables, or folders of them.</source>
<translation>D&amp;P 文件、表格或其所在文件夹。</translation>
</message>
<message>
<source>Darker than any ore, so check their scale</source>
<translation>比任何矿石都暗，请检查其数值比例</translation>
</message>
<message>
<source>Data row {row} has values but no wavelength. Mend it.</source>
<translation>数据第 {row} 行有数值但没有波长。请修正。</translation>
</message>
<message>
<source>Data row {row} reads '{text:.60}', where {count} numbers belong. Mend it, or copy the file again from its source.</source>
<translation>数据第 {row} 行为“{text:.60}”，此处应为 {count} 个数字。请修正，或从来源重新复制文件。</translation>
</message>
<message>
<source>Date</source>
<translation>日期</translation>
</message>
<message>
<source>Date of each pixel</source>
<translation>各像元的日期</translation>
</message>
<message>
<source>Date to show</source>
<translation>要显示的日期</translation>
</message>
<message>
<source>Decisions</source>
<translation>决策</translation>
</message>
<message>
<source>Default network (after Xu et al. 2023)</source>
<translation>默认网络（依据 Xu et al. 2023）</translation>
</message>
<message>
<source>Default network and trees (slower to map)</source>
<translation>默认网络加树模型（制图较慢）</translation>
</message>
<message>
<source>Demo: a simulated mine</source>
<translation>演示：模拟矿山</translation>
</message>
<message>
<source>Density (t/m3)</source>
<translation>密度（t/m3）</translation>
</message>
<message>
<source>Density column</source>
<translation>密度列</translation>
</message>
<message>
<source>Depths of a composite</source>
<translation>组合样的深度</translation>
</message>
<message>
<source>Dig blocks</source>
<translation>采掘块段</translation>
</message>
<message>
<source>Dig lines</source>
<translation>采掘界线</translation>
</message>
<message>
<source>Dig lines report</source>
<translation>采掘界线报告</translation>
</message>
<message>
<source>Dig polygons</source>
<translation>采掘多边形</translation>
</message>
<message>
<source>Dilution</source>
<translation>贫化率</translation>
</message>
<message>
<source>Distance to the nearest sample (m)</source>
<translation>到最近样品的距离（m）</translation>
</message>
<message>
<source>Doubt</source>
<translation>存疑程度</translation>
</message>
<message>
<source>Download what is missing into the QGIS profile. Only inside QGIS.</source>
<translation>将缺少的软件包下载到 QGIS 用户配置中。仅在 QGIS 内可用。</translation>
</message>
<message>
<source>Downloads the pit on its clear dates, learns the grade from the assays, and maps the latest date. Choose dates round those of the assays, and a lasting folder, so that the next run fetches only what is new. The site's outline is sent to the catalogue, as the rectangle round it.</source>
<translation>下载采坑在各清晰日期的影像，从化验数据学习品位，并对最新日期制图。请选择化验日期前后的时段和一个长期保留的文件夹，这样下次运行只需获取新增部分。矿区边界会以其外接矩形的形式发送给影像目录。</translation>
</message>
<message>
<source>Downwelling</source>
<translation>下行辐射</translation>
</message>
<message>
<source>Draw dig lines</source>
<translation>圈定采掘界线</translation>
</message>
<message>
<source>Drawing</source>
<translation>图纸</translation>
</message>
<message>
<source>Dry powder in a dish is not a mine's surface. The table is marked as measured in a laboratory, so that a model trained on it does not map a scene unless you insist.</source>
<translation>样品皿中的干粉不等于矿山地表。表格会标记为实验室测量，因此除非明确允许，用它训练的模型不会用于影像制图。</translation>
</message>
<message>
<source>Each D&amp;P .sam file needs a .cbb, .wbb and .dwr in its folder. Model 102 files are tested; Turbo FT files are untested. In a table, the spectra named 'cold', 'warm' and 'plate' calibrate the rest. A table of radiance in W/m2/sr/um needs only 'plate' or 'downwelling'.</source>
<translation>每个 D&amp;P .sam 文件所在的文件夹中须有 .cbb、.wbb 和 .dwr 文件。Model 102 文件已测试；Turbo FT 文件未测试。在表格中，名为 'cold'、'warm' 和 'plate' 的光谱用于定标其余光谱。单位为 W/m2/sr/um 的辐亮度表只需 'plate' 或 'downwelling'。</translation>
</message>
<message>
<source>Each of these names stands for several holes, which are told apart by place: {ids}.</source>
<translation>这些名称各自对应多个孔，已按位置区分：{ids}。</translation>
</message>
<message>
<source>Each product of two bands against {target}, over {count} samples. Dots mark the peaks of the best ranges.</source>
<translation>各对波段的乘积与 {target} 的关系，基于 {count} 个样品。圆点标出最佳范围的峰值。</translation>
</message>
<message>
<source>Each sample used, with its fold, held-out prediction and residual.</source>
<translation>所用的每个样品及其所在折、留出预测值和残差。</translation>
</message>
<message>
<source>Each sample, as predicted without it. The band shows the usual bounds.</source>
<translation>每个样品在不含自身时的预测值。色带表示通常的上下限。</translation>
</message>
<message>
<source>Each score's mean, standard deviation and percentiles.</source>
<translation>各指标的均值、标准差和百分位数。</translation>
</message>
<message>
<source>Earlier assays are left out. A date such as 2024-03-18; if not set, that of the map's scene.</source>
<translation>更早的化验值会被排除。日期形如 2024-03-18；未设置时为品位图所用影像的日期。</translation>
</message>
<message>
<source>Earlier grade map</source>
<translation>前期品位图</translation>
</message>
<message>
<source>Earlier scene</source>
<translation>前期影像</translation>
</message>
<message>
<source>Earlier scene, as a folder or downloaded product</source>
<translation>前期影像（文件夹或下载的产品）</translation>
</message>
<message>
<source>East (m)</source>
<translation>东坐标（m）</translation>
</message>
<message>
<source>Elevation</source>
<translation>高程</translation>
</message>
<message>
<source>Elevation model (DEM)</source>
<translation>高程模型（DEM）</translation>
</message>
<message>
<source>Emissivity</source>
<translation>发射率</translation>
</message>
<message>
<source>Error of a map from elsewhere (RMSE)</source>
<translation>外部品位图的误差（RMSE）</translation>
</message>
<message>
<source>Even with its brightness matched, {name} moves the grades at the model's samples by {error:.2g} (RMS), where {most:.2g} is the most that leaves them of use. Haze or wet ground is too patchy, or most of the ground has changed. Choose another date, train a model on this one, or take it as it stands (--no-match-brightness).</source>
<translation>即使匹配了亮度，{name} 仍使模型样品处的品位变动 {error:.2g}（RMS），而可用的上限为 {most:.2g}。雾霾或潮湿过于不均，或大部分地面已改变。请选择其他日期、用此影像训练模型，或按原样使用（--no-match-brightness）。</translation>
</message>
<message>
<source>Every assay, with the map's grade and error there.</source>
<translation>每个化验值，及该处的图上品位和误差。</translation>
</message>
<message>
<source>Every point comes out, in order, with its own columns, a status (used, outside the scene, no position, or masked and why) and reflectance from 0 to 1. Train a model on the result.</source>
<translation>按原顺序输出每个点，含其原有列、状态（已使用、影像之外、无位置，或被掩膜及原因）和 0 到 1 的反射率。可用结果训练模型。</translation>
</message>
<message>
<source>Every point, with its status and reflectance.</source>
<translation>每个点及其状态和反射率。</translation>
</message>
<message>
<source>Every polygon comes out, in order, with its mean grade and 90 % bounds, its chance of being ore, and the likelier call. Its class is ore or waste only if the bounds agree; else it is uncertain, and the reason is given.</source>
<translation>按原顺序输出每个多边形，含平均品位及 90 % 上下限、为矿石的概率，以及可能性较大的判定。仅当上下限结论一致时，类别才是矿石或废石；否则为不确定，并给出原因。</translation>
</message>
<message>
<source>Every row with its own columns, and its principal components.</source>
<translation>每一行及其原有列和主成分。</translation>
</message>
<message>
<source>Every row with its own columns, and its reflectance in each band.</source>
<translation>每一行及其原有列和各波段反射率。</translation>
</message>
<message>
<source>Every row with its own columns, and its spectrum after all steps but PCA.</source>
<translation>每一行及其原有列，以及经 PCA 以外所有步骤处理后的光谱。</translation>
</message>
<message>
<source>Every source, with the tonnes to take as take_t.</source>
<translation>每个矿源，应取吨位记于 take_t。</translation>
</message>
<message>
<source>Every spectrum has too wide a gap. Trim off the gaps' range.</source>
<translation>每条光谱都有过宽的缺口。请裁去缺口所在的范围。</translation>
</message>
<message>
<source>Existing model</source>
<translation>现有模型</translation>
</message>
<message>
<source>Existing samples</source>
<translation>现有样品</translation>
</message>
<message>
<source>Expected ore loss: {loss:.1f} % of the ore lies in waste polygons. Expected dilution: {dilution:.1f} % of the ore polygons is waste. Both are of the graded ground. The lines weigh lost ore against milled waste as {lost:g} to {milled:g}.</source>
<translation>预期矿石损失率：{loss:.1f} % 的矿石位于废石多边形内。预期贫化率：矿石多边形中 {dilution:.1f} % 为废石。两者均按有品位的地面计。界线按 {lost:g} 比 {milled:g} 权衡矿石损失与废石入选。</translation>
</message>
<message>
<source>Experiment: ELM with a particle swarm (PSO)</source>
<translation>实验：ELM 加粒子群（PSO）</translation>
</message>
<message>
<source>Experiment: ELM with the modified sparrow search (MSSA)</source>
<translation>实验：ELM 加改进的麻雀搜索（MSSA）</translation>
</message>
<message>
<source>Experiment: ELM with the sparrow search (SSA)</source>
<translation>实验：ELM 加麻雀搜索（SSA）</translation>
</message>
<message>
<source>Experiment: MSSA-BNVTELM as Xu et al. (2023) print it</source>
<translation>实验：Xu 等（2023）原文的 MSSA-BNVTELM</translation>
</message>
<message>
<source>Experiment: one random layer (ELM)</source>
<translation>实验：一个随机层（ELM）</translation>
</message>
<message>
<source>Experiment: two random layers (VTELM)</source>
<translation>实验：两个随机层（VTELM）</translation>
</message>
<message>
<source>Experiments</source>
<translation>实验</translation>
</message>
<message>
<source>Extent</source>
<translation>范围</translation>
</message>
<message>
<source>Extract reflectance at points</source>
<translation>提取点位反射率</translation>
</message>
<message>
<source>Extrapolated grades are kept and not marked, so the error may be far larger.</source>
<translation>外推品位被保留且未标记，误差可能大得多。</translation>
</message>
<message>
<source>Extrapolated, or without a grade</source>
<translation>外推或无品位</translation>
</message>
<message>
<source>Fell by more than the error</source>
<translation>降幅超出误差</translation>
</message>
<message>
<source>Fetch scenes</source>
<translation>获取影像</translation>
</message>
<message>
<source>Fetched scenes</source>
<translation>已获取的影像</translation>
</message>
<message>
<source>Fetching {date}</source>
<translation>正在获取 {date}</translation>
</message>
<message>
<source>File</source>
<translation>文件</translation>
</message>
<message>
<source>Files without spectra</source>
<translation>不含光谱的文件</translation>
</message>
<message>
<source>Files, or folders, which are searched with their subfolders.</source>
<translation>文件或文件夹（连同子文件夹一起搜索）。</translation>
</message>
<message>
<source>Find the clear satellite scenes of a pit, and download only the pit.</source>
<translation>查找采坑的清晰卫星影像，并只下载采坑部分。</translation>
</message>
<message>
<source>Find the thermal emissivity of samples, from D&amp;P spectrometer files or from tables.</source>
<translation>根据 D&amp;P 光谱仪文件或表格求样品的热红外发射率。</translation>
</message>
<message>
<source>Find the tonnes to take from each block or stockpile to meet a tonnage and its limits.</source>
<translation>计算各块段或矿堆应取的吨位，以满足总吨位及其限值。</translation>
</message>
<message>
<source>First date</source>
<translation>起始日期</translation>
</message>
<message>
<source>First day that counts</source>
<translation>计入的起始日</translation>
</message>
<message>
<source>Fitted with the spectra, with a range of {range:.0f} m.</source>
<translation>与光谱一同拟合，变程为 {range:.0f} m。</translation>
</message>
<message>
<source>Fitting on all {count} samples</source>
<translation>正在用全部 {count} 个样品拟合</translation>
</message>
<message>
<source>Five-point pattern</source>
<translation>五点法</translation>
</message>
<message>
<source>Fixed range of the legend</source>
<translation>图例固定范围</translation>
</message>
<message>
<source>Flags</source>
<translation>标记</translation>
</message>
<message>
<source>Flattery</source>
<translation>乐观偏差</translation>
</message>
<message>
<source>Fold {number}</source>
<translation>第 {number} 折</translation>
</message>
<message>
<source>Folder</source>
<translation>文件夹</translation>
</message>
<message>
<source>Folder of scenes</source>
<translation>影像文件夹</translation>
</message>
<message>
<source>Folder of scenes, or downloaded product</source>
<translation>影像文件夹或已下载的产品</translation>
</message>
<message>
<source>For 'map' and 'predict'.</source>
<translation>供 'map' 和 'predict' 使用。</translation>
</message>
<message>
<source>For a DEM, where the scene states none: degrees above the horizon, and clockwise from true north, such as 48 159.</source>
<translation>影像未注明时供 DEM 使用：高出地平线的度数，以及自真北顺时针的度数，如 48 159。</translation>
</message>
<message>
<source>For a first look, before there are any assays, it also writes the scene in true colour, and an iron-oxide index: red over blue. The index is uncalibrated and is no grade. It rises with red oxides, in soil too, and misses magnetite.</source>
<translation>为便于在尚无化验数据时初步查看，还会输出真彩色影像和铁氧化物指数（红波段除以蓝波段）。该指数未经标定，不是品位。它随红色氧化物（包括土壤中的）增多而升高，且反映不出磁铁矿。</translation>
</message>
<message>
<source>For any other sensor: each band's centre in nm, in order, and its width if you know it, such as 475/32,560/27,668/14. A dash skips one.</source>
<translation>用于其他传感器：按顺序给出各波段的中心波长（nm），如已知也给出宽度，如 475/32,560/27,668/14。短横线表示跳过一个波段。</translation>
</message>
<message>
<source>For mapping other dates.</source>
<translation>用于其他日期的制图。</translation>
</message>
<message>
<source>For points and polygons in a mine's own grid: two or more points, each with local_x and local_y, and its place on the map as x, y and crs.</source>
<translation>用于矿区独立坐标系中的点和多边形：两个或更多点，每个点给出 local_x 和 local_y，并以 x、y 和 crs 给出其地图位置。</translation>
</message>
<message>
<source>For samples without their own, in a column temperature_c or temperature_k of the assays or the table. If empty, it is estimated.</source>
<translation>用于在化验数据或表格的 temperature_c 或 temperature_k 列中没有温度的样品。留空则自动估计。</translation>
</message>
<message>
<source>For tables whose headers and numbers leave it in doubt.</source>
<translation>用于无法从表头和数值判断的表格。</translation>
</message>
<message>
<source>From (nm)</source>
<translation>起始（nm）</translation>
</message>
<message>
<source>From 0.5 to 0.999. Keeps the blend far enough inside the limits, by the sources' bounds. If not set, only its expected grades meet them.</source>
<translation>0.5 至 0.999。根据矿源的上下限，使配矿品位与限值保持足够余量。未设置时，仅保证期望品位满足限值。</translation>
</message>
<message>
<source>From and to, such as 0,12: each hole counts by its mean between them, weighted by length. If not set: by its top interval.</source>
<translation>起止深度，如 0,12：每个孔按其间的长度加权平均值计。未设置时：按最上部样段计。</translation>
</message>
<message>
<source>From edge to edge, for the lines that have no width of their own.</source>
<translation>两侧边缘之间的宽度，用于自身没有宽度的线。</translation>
</message>
<message>
<source>From held-out samples</source>
<translation>自留出样品</translation>
</message>
<message>
<source>From the map</source>
<translation>自图上像元</translation>
</message>
<message>
<source>Full scale</source>
<translation>满量程</translation>
</message>
<message>
<source>Fusion</source>
<translation>融合方式</translation>
</message>
<message>
<source>Give a grade map (--grade), assays (--points), or both.</source>
<translation>请提供品位图（--grade）、化验数据（--points）或两者。</translation>
</message>
<message>
<source>Give at least one limit (--limits), such as 'TFe_pct&gt;=30'.</source>
<translation>请至少给出一项限值（--limits），如 'TFe_pct&gt;=30'。</translation>
</message>
<message>
<source>Give at most {most} cut-offs (--legend-cutoffs).</source>
<translation>边界品位最多 {most} 个（--legend-cutoffs）。</translation>
</message>
<message>
<source>Give each pixel five points: its centre, and halfway to each corner.</source>
<translation>每个像元布五个点：中心，以及中心到各角的中点。</translation>
</message>
<message>
<source>Give each row of a table a grade, with 90 % bounds.</source>
<translation>给出表格每一行的品位及 90 % 预测区间。</translation>
</message>
<message>
<source>Give the data file that {name} describes, in its place.</source>
<translation>请改为提供 {name} 所描述的数据文件。</translation>
</message>
<message>
<source>Give the legend cut-offs (--legend-cutoffs) or a fixed range (--legend-range), not both. Classes are already the same on every date.</source>
<translation>图例的边界品位（--legend-cutoffs）和固定范围（--legend-range）只能指定其一。分级在各日期本就一致。</translation>
</message>
<message>
<source>Give the pit's outline (--area) or the assays (--points).</source>
<translation>请提供采坑边界（--area）或化验数据（--points）。</translation>
</message>
<message>
<source>Give the pit's outline or the assays, and a span of dates. Each date on which the pit itself is clear becomes one reflectance stack. Give the folder to the other tools as their scene. A second run into the same folder fetches only what is missing.</source>
<translation>请提供采坑边界或化验数据，以及日期范围。采坑本身清晰的每个日期生成一幅多波段反射率影像。可将该文件夹作为影像交给其他工具。再次运行并输出到同一文件夹时，只获取缺少的部分。</translation>
</message>
<message>
<source>Give the tonnes wanted (--tonnes).</source>
<translation>请给出所需吨位（--tonnes）。</translation>
</message>
<message>
<source>Give the wavelengths (--wavelengths) of {name} in this order: {bands}.</source>
<translation>请按以下顺序提供 {name} 的波长（--wavelengths）：{bands}。</translation>
</message>
<message>
<source>Gold plate (°C)</source>
<translation>金板（°C）</translation>
</message>
<message>
<source>Gold plate's emissivity</source>
<translation>金板发射率</translation>
</message>
<message>
<source>Grade</source>
<translation>品位</translation>
</message>
<message>
<source>Grade classes at these cut-offs</source>
<translation>按这些边界品位分级</translation>
</message>
<message>
<source>Grade dig blocks</source>
<translation>估算采掘块段品位</translation>
</message>
<message>
<source>Grade dig blocks, stockpiles or tailings cells, and call them ore or waste.</source>
<translation>估算采掘块段、矿堆或尾矿分区的品位，并判定为矿石或废石。</translation>
</message>
<message>
<source>Grade map</source>
<translation>品位图</translation>
</message>
<message>
<source>Grade maps</source>
<translation>品位图</translation>
</message>
<message>
<source>Grade to plot</source>
<translation>绘图所用品位</translation>
</message>
<message>
<source>Grade-tonnage curve</source>
<translation>品位-吨位曲线</translation>
</message>
<message>
<source>Graded blocks</source>
<translation>已估品位的块段</translation>
</message>
<message>
<source>Graded blocks to settle</source>
<translation>待确认的已估品位块段</translation>
</message>
<message>
<source>Graded blocks with tonnes, or any table with a column 'tonnes' and those that the limits name.</source>
<translation>带吨位的已估品位块段，或任何含 'tonnes' 列及限值所涉各列的表格。</translation>
</message>
<message>
<source>Ground to exclude</source>
<translation>要排除的地面</translation>
</message>
<message>
<source>Group column</source>
<translation>分组列</translation>
</message>
<message>
<source>Guessing the mean</source>
<translation>直接取均值</translation>
</message>
<message>
<source>Heights of the pit as it was on the scene's date, on any grid. Cast shadow and slopes that the sun barely reaches are masked as shadow, and the rest corrected for their light.</source>
<translation>采坑在影像日期时的高程，网格不限。投影阴影和阳光几乎照不到的坡面作为阴影掩膜，其余部分进行光照校正。</translation>
</message>
<message>
<source>Held-out RMSE</source>
<translation>留出 RMSE</translation>
</message>
<message>
<source>Held-out error; shorter is better. Very long bars are cut off.</source>
<translation>留出误差；越短越好。过长的条形已截断。</translation>
</message>
<message>
<source>Held-out predictions of {learner} on {input}.</source>
<translation>{learner} 基于 {input} 的留出预测值。</translation>
</message>
<message>
<source>Hidden (%)</source>
<translation>遮挡（%）</translation>
</message>
<message>
<source>Hidden layers</source>
<translation>隐藏层</translation>
</message>
<message>
<source>Hold out whole groups, such as benches, holes or stockpiles.</source>
<translation>整组留出，如台阶、钻孔或矿堆。</translation>
</message>
<message>
<source>Holes are filled from {dates}.</source>
<translation>空缺由 {dates} 的影像填补。</translation>
</message>
<message>
<source>How a raster's numbers become reflectance. Products state their own.</source>
<translation>栅格数值换算为反射率的方式。产品自带此信息。</translation>
</message>
<message>
<source>How many dates to keep. If not set: all that are clear enough.</source>
<translation>保留多少个日期。未设置时：所有足够清晰的日期。</translation>
</message>
<message>
<source>How many pixels to pick.</source>
<translation>要选取的像元数。</translation>
</message>
<message>
<source>How many splits.</source>
<translation>划分次数。</translation>
</message>
<message>
<source>How the band columns store reflectance, where that is not from 0 to 1.</source>
<translation>波段列不是 0 到 1 时，其存储反射率的方式。</translation>
</message>
<message>
<source>Ids that did not match</source>
<translation>未匹配的编号</translation>
</message>
<message>
<source>If it is right, take it as it stands (--no-match-brightness).</source>
<translation>若其无误，请按原样使用（--no-match-brightness）。</translation>
</message>
<message>
<source>If not set: all that apply.</source>
<translation>未设置时：所有适用项。</translation>
</message>
<message>
<source>If not set: the column 'width', if there is one.</source>
<translation>未设置时：'width' 列（如有）。</translation>
</message>
<message>
<source>If not set: the unit that it states, or else that of its CRS.</source>
<translation>未设置时：其注明的单位，否则为其坐标参照系的单位。</translation>
</message>
<message>
<source>If not set: those of Xu et al. (2023) and the default or, with thermal spectra, those of Bao et al. (2022).</source>
<translation>未设置时：Xu et al. (2023) 的算法和默认算法；有热红外光谱时，为 Bao et al. (2022) 的算法。</translation>
</message>
<message>
<source>Imagery beneath it</source>
<translation>下方的底图影像</translation>
</message>
<message>
<source>Import spectra</source>
<translation>导入光谱</translation>
</message>
<message>
<source>Imported spectra</source>
<translation>导入的光谱</translation>
</message>
<message>
<source>Imports spectrometer files, learns from the samples that have assays, and gives every sample a grade with bounds. Judge the model by its report: it has already seen the assayed samples.</source>
<translation>导入光谱仪文件，用有化验值的样品训练，并给出每个样品的品位及预测区间。请依据报告评判模型：有化验值的样品已参与训练。</translation>
</message>
<message>
<source>In the column '{column}' of {table}, {text} may be {one} or {other}. Write the dates with the year first, as in {one}.</source>
<translation>在 {table} 的 '{column}' 列中，{text} 可能是 {one}，也可能是 {other}。请将年份写在日期最前，如 {one}。</translation>
</message>
<message>
<source>In the column '{column}', these are no dates: {texts}.</source>
<translation>在 '{column}' 列中，以下内容不是日期：{texts}。</translation>
</message>
<message>
<source>In the limits (--limits), '{value}' could be read in two ways. Write it with a decimal point, or without the comma.</source>
<translation>限值（--limits）中的“{value}”有两种读法。请改用小数点，或去掉逗号。</translation>
</message>
<message>
<source>In the recipe, '{step}' comes too late. End with correlation, then pca, each at most once.</source>
<translation>预处理方案中，'{step}' 的位置太靠后。最后应依次为 correlation 和 pca，各至多一次。</translation>
</message>
<message>
<source>In these holes, the assayed part of the depth stands for all of it: {ids}.</source>
<translation>在这些孔中，以已化验的部分代表整个深度：{ids}。</translation>
</message>
<message>
<source>In {name}, data row {row} has more cells than the header. If numbers have decimal commas, separate the columns with semicolons.</source>
<translation>{name} 中，数据第 {row} 行的单元格多于表头。如果数字以逗号作小数点，请用分号分隔各列。</translation>
</message>
<message>
<source>In {name}, shade is masked for a sun {elevation:.1f}° high at an azimuth of {azimuth:.1f}°. About {share:.0f} % of the brightness follows the slopes' light, and is corrected for it.</source>
<translation>在 {name} 中，按太阳高度角 {elevation:.1f}°、方位角 {azimuth:.1f}° 掩膜了阴影。约 {share:.0f} % 的亮度随坡面光照变化，已据此校正。</translation>
</message>
<message>
<source>In {name}, the slopes that should face the sun are the darker ones. Check the sun's azimuth (--sun), and that the DEM (--dem) holds heights, not depths.</source>
<translation>在 {name} 中，本应朝阳的坡面反而更暗。请检查太阳方位角（--sun），并确认 DEM（--dem）存的是高程而非深度。</translation>
</message>
<message>
<source>In {name}, {changed} of {count} samples have changed more than the light explains. Check that they were mined: haze or wet ground over part of a scene looks the same, and there the bounds do not hold.</source>
<translation>在 {name} 中，{count} 个样品中有 {changed} 个的变化超出光照所能解释的范围。请确认它们已被开采：影像局部的雾霾或潮湿看起来一样，而在那里上下限不成立。</translation>
</message>
<message>
<source>In {table}, '{value}' (column {name}, row {row}) could have a decimal comma or a thousands comma. Write it with a decimal point, or without the comma.</source>
<translation>{table} 中，“{value}”（{name} 列，第 {row} 行）的逗号可能是小数点，也可能是千位分隔符。请改用小数点，或去掉逗号。</translation>
</message>
<message>
<source>In {table}, coordinates near {x:.0f}, {y:.0f} are not degrees. Set their true CRS (--crs).</source>
<translation>{table} 中，{x:.0f}, {y:.0f} 附近的坐标不是经纬度。请设置其实际坐标参照系（--crs）。</translation>
</message>
<message>
<source>In {table}, latitudes near {y:g} are impossible: the axes look swapped. Name the columns of east (--x-column) and north (--y-column).</source>
<translation>{table} 中，纬度不可能在 {y:g} 附近：坐标轴似乎颠倒了。请指定东坐标列（--x-column）和北坐标列（--y-column）。</translation>
</message>
<message>
<source>In {table}, the band '{name}' has a cell that is no number, a repeated wavelength or no response. Mend it.</source>
<translation>{table} 中，波段“{name}”有非数字单元格、重复波长或没有响应。请修正。</translation>
</message>
<message>
<source>In {table}, the columns from {low:g} to {high:g} could be nm or wavenumbers. Add the unit to a header, such as '{high:g} cm-1' or '{high:g} nm'.</source>
<translation>{table} 中，{low:g} 到 {high:g} 的列可能是 nm，也可能是波数。请在某个列名中加上单位，如 '{high:g} cm-1' 或 '{high:g} nm'。</translation>
</message>
<message>
<source>In {table}, {column} runs from {low:g} to {high:g}, which leaves its unit in doubt. Name the column '{label} (fraction)', '{label} (%)' or '{label} (ppm)', and give all its rows in that unit.</source>
<translation>{table} 中，{column} 的范围为 {low:g} 到 {high:g}，其单位存疑。请将该列命名为 '{label} (fraction)'、'{label} (%)' 或 '{label} (ppm)'，且所有行均使用该单位。</translation>
</message>
<message>
<source>Input</source>
<translation>输入</translation>
</message>
<message>
<source>Install missing packages</source>
<translation>安装缺少的软件包</translation>
</message>
<message>
<source>Installing {packages}</source>
<translation>正在安装 {packages}</translation>
</message>
<message>
<source>Intervals overlap in these holes, and are averaged there: {ids}.</source>
<translation>这些孔的样段有重叠，重叠处取平均值：{ids}。</translation>
</message>
<message>
<source>Iron-oxide index, uncalibrated</source>
<translation>铁氧化物指数（未标定）</translation>
</message>
<message>
<source>It cannot be read: {cause}.</source>
<translation>无法读取：{cause}。</translation>
</message>
<message>
<source>It could belong to any of {names}. Give its {suffix} file its name, or put each calibration with its samples in a folder of their own.</source>
<translation>它可能属于 {names} 中的任何一个。请将其 {suffix} 文件改为与它同名，或将每组定标文件及其样品放入单独的文件夹。</translation>
</message>
<message>
<source>It describes the bands of other files.</source>
<translation>该文件描述的是其他文件的波段。</translation>
</message>
<message>
<source>It does not begin as a D&amp;P file does. Copy it again from its source.</source>
<translation>文件开头不符合 D&amp;P 格式。请从来源重新复制。</translation>
</message>
<message>
<source>It does not begin as an ASD file does. Copy it again from its source.</source>
<translation>文件开头不符合 ASD 格式。请从来源重新复制。</translation>
</message>
<message>
<source>It does not say how its numbers become reflectance.</source>
<translation>未说明其数值如何换算为反射率。</translation>
</message>
<message>
<source>It has</source>
<translation>情况</translation>
</message>
<message>
<source>It has neither columns headed by wavelengths nor a column named 'wavelength'.</source>
<translation>既没有以波长为列名的列，也没有名为 'wavelength' 的列。</translation>
</message>
<message>
<source>It has no data below its header. Copy it again from its source.</source>
<translation>表头下没有数据。请从来源重新复制。</translation>
</message>
<message>
<source>It has no usable bands from {low:g} to {high:g} nm. Check the wavelengths' unit, and that the two blackbodies differ.</source>
<translation>在 {low:g} 到 {high:g} nm 内没有可用波段。请检查波长单位，并确认两个黑体不同。</translation>
</message>
<message>
<source>It has no values. Measure it again.</source>
<translation>没有数值。请重新测量。</translation>
</message>
<message>
<source>It has only one blackbody. Name one 'cold' and the other 'warm'.</source>
<translation>只有一个黑体。请将一个命名为 'cold'，另一个命名为 'warm'。</translation>
</message>
<message>
<source>It has wavelengths but no values.</source>
<translation>有波长但没有数值。</translation>
</message>
<message>
<source>It holds {quantity}, and the others {wanted}. Import it on its own.</source>
<translation>其内容为 {quantity}，而其他文件为 {wanted}。请单独导入。</translation>
</message>
<message>
<source>It holds {what}, not reflectance. Export reflectance, measured against a white reference.</source>
<translation>其内容为 {what}，不是反射率。请导出以参考白板测得的反射率。</translation>
</message>
<message>
<source>It is a white reference.</source>
<translation>这是参考白板。</translation>
</message>
<message>
<source>It is added to the scenes. Pick a product's zip, tar or metadata file, or type or drop the path of a folder.</source>
<translation>它会加入影像列表。请选择产品的 zip、tar 或元数据文件，或输入、拖入文件夹路径。</translation>
</message>
<message>
<source>It is cut short. Copy it again from its source.</source>
<translation>文件不完整。请从来源重新复制。</translation>
</message>
<message>
<source>It is empty. Copy it again from its source.</source>
<translation>文件为空。请从来源重新复制。</translation>
</message>
<message>
<source>It is neither Sentinel-2 nor Landsat.</source>
<translation>既不是 Sentinel-2，也不是 Landsat。</translation>
</message>
<message>
<source>It is neither a D&amp;P sample (.sam) nor a table.</source>
<translation>既不是 D&amp;P 样品（.sam），也不是表格。</translation>
</message>
<message>
<source>It is no valid STAC item.</source>
<translation>不是有效的 STAC 条目。</translation>
</message>
<message>
<source>It is not a file, or it is a link to one that is gone.</source>
<translation>不是文件，或是指向已不存在文件的链接。</translation>
</message>
<message>
<source>It is of another sensor than the others.</source>
<translation>其传感器与其他条目不同。</translation>
</message>
<message>
<source>It is text with hardly any numbers.</source>
<translation>是几乎不含数字的文本。</translation>
</message>
<message>
<source>It is the output of an earlier import. Name it to import it again.</source>
<translation>这是先前导入的输出。如需再次导入，请直接指定该文件。</translation>
</message>
<message>
<source>It lacks bands that the others have.</source>
<translation>缺少其他条目具有的波段。</translation>
</message>
<message>
<source>It lists no bands of reflectance.</source>
<translation>未列出反射率波段。</translation>
</message>
<message>
<source>It makes Sentinel-2, Landsat and hyperspectral scenes, 82 assays and the true grade from a model of mixed minerals. It then maps the grade, classes dig blocks, and maps the change to a second date, on which it runs the monthly routine: reconcile, train, map iron and silica, grade the blocks, draw dig lines and plan a blend. It also runs the laboratory workflows of Xu et al. (2023) and Bao et al. (2022) on simulated spectra.</source>
<translation>用混合矿物模型生成 Sentinel-2、Landsat 和高光谱影像、82 个化验值及真实品位。随后绘制品位图、对采掘块段分类、绘制至第二期的变化图，并对第二期运行月度例行流程：核对、训练、对铁和二氧化硅制图、估算块段品位、圈定采掘界线并制定配矿方案。还会用模拟光谱运行 Xu 等（2023）和 Bao 等（2022）的实验室流程。</translation>
</message>
<message>
<source>It needs samples, and a spectrum named 'plate' (the gold plate) or 'downwelling'.</source>
<translation>需要样品，以及名为 'plate'（金板）或 'downwelling' 的光谱。</translation>
</message>
<message>
<source>It needs {name}. {cause}</source>
<translation>需要 {name}。{cause}</translation>
</message>
<message>
<source>It picks the pixels in an area that most enlarge the ground that can be mapped, and that span its spectra. They are kept apart, and off masked ground and edges. Give the samples or the model that you have; give neither for a first campaign.</source>
<translation>在区域内选取最能扩大可制图地面、并能覆盖其光谱变化的像元。各点保持间距，并避开掩膜地面和边缘。请提供已有的样品或模型；首次取样则都不必提供。</translation>
</message>
<message>
<source>It reads SVC .sig, ASD binary and text, Spectral Evolution .sed, D&amp;P sets, ENVI, ECOSTRESS and USGS libraries, other programs' text exports, and tables with samples in rows or in columns. Wavelengths may be nm, um or wavenumbers, and values percent, fractions or absorbance.</source>
<translation>可读取 SVC .sig、ASD 二进制和文本、Spectral Evolution .sed、D&amp;P 文件组，ENVI、ECOSTRESS 和 USGS 光谱库，其他程序导出的文本，以及样品按行或按列排列的表格。波长可为 nm、um 或波数，数值可为百分数、小数或吸光度。</translation>
</message>
<message>
<source>It reads the scene under each point, learns from the spectra and the positions together, and maps the clear pixels that its validation speaks for, with 90 % bounds. Read the report's verdict before you use the map. If the model is unusable or the assays seem misplaced, it stops and leaves the report. Of several assay columns, only the first stops it; another that is unusable gets its report and no map.</source>
<translation>读取每个点下的影像，同时从光谱和位置中学习，并对验证所涵盖的清晰像元制图，附 90 % 上下限。使用品位图前请先阅读报告的结论。若模型不可用或化验点似乎错位，则停止并留下报告。有多个化验值列时，只有第一列会导致停止；其他列若不可用，则只生成报告而不制图。</translation>
</message>
<message>
<source>It refuses every search. Give the address of a STAC API (--catalogue).</source>
<translation>它拒绝所有搜索。请给出 STAC API 的地址（--catalogue）。</translation>
</message>
<message>
<source>Items left out: {count}. {reason}</source>
<translation>已排除的条目：{count} 个。{reason}</translation>
</message>
<message>
<source>Iteration</source>
<translation>迭代次数</translation>
</message>
<message>
<source>Its RMSE was given as {rmse:.3g}.</source>
<translation>给定的 RMSE 为 {rmse:.3g}。</translation>
</message>
<message>
<source>Its assays lie in too few of the other targets' folds, so it has its own.</source>
<translation>其化验值只落在其他目标变量的少数几折中，因此单独分折。</translation>
</message>
<message>
<source>Its bands differ from those of {name}. Measure both alike.</source>
<translation>其波段与 {name} 的不同。请以相同方式测量两者。</translation>
</message>
<message>
<source>Its bands hold nothing of the site.</source>
<translation>其波段不含矿区的任何数据。</translation>
</message>
<message>
<source>Its error is unknown.</source>
<translation>其误差未知。</translation>
</message>
<message>
<source>Its extension is not that of a spectrometer file or a table.</source>
<translation>其扩展名不属于光谱仪文件或表格。</translation>
</message>
<message>
<source>Its files have no web address (http or https), so they are not opened.</source>
<translation>其文件没有网址（http 或 https），因此不予打开。</translation>
</message>
<message>
<source>Its files lie in a bucket that charges the reader.</source>
<translation>其文件位于向读取方收费的存储桶中。</translation>
</message>
<message>
<source>Its folder has no {suffix} file, which the calibration needs.</source>
<translation>其文件夹中没有定标所需的 {suffix} 文件。</translation>
</message>
<message>
<source>Its header is damaged. Copy it again from its source.</source>
<translation>文件头已损坏。请从来源重新复制。</translation>
</message>
<message>
<source>Its header, {name}, is damaged or incomplete ({cause}). Export the library again.</source>
<translation>头文件 {name} 已损坏或不完整（{cause}）。请重新导出光谱库。</translation>
</message>
<message>
<source>Its header, {name}, is missing.</source>
<translation>缺少头文件 {name}。</translation>
</message>
<message>
<source>Its misfit is {rms:.2f} m (RMS): {points}.</source>
<translation>其残差为 {rms:.2f} m（均方根）：{points}。</translation>
</message>
<message>
<source>Its radiance would make the sample {kelvin:.0f} K, which is not physically plausible. Give the blackbodies, or radiance in W/m2/sr/um.</source>
<translation>按其辐亮度，样品温度将为 {kelvin:.0f} K，这在物理上不合理。请提供黑体数据，或单位为 W/m2/sr/um 的辐亮度。</translation>
</message>
<message>
<source>Its samples differ in wavelengths. Save each in its own file.</source>
<translation>其中各样品的波长不同。请分别保存为单独的文件。</translation>
</message>
<message>
<source>Its slopes may be wrong too: check that each pick is on safe ground.</source>
<translation>其坡度也可能有误：请确认每个所选点都在安全地面上。</translation>
</message>
<message>
<source>Its spectra alone</source>
<translation>仅用其光谱</translation>
</message>
<message>
<source>Its title names no instrument of splib07: ASD, BECK, NIC4 or AVIRIS.</source>
<translation>其标题未注明 splib07 的任何仪器：ASD、BECK、NIC4 或 AVIRIS。</translation>
</message>
<message>
<source>Its values lie around {level:.3g}, so they are not {quantity}. Check the white reference, and that the file holds neither counts nor radiance.</source>
<translation>其数值在 {level:.3g} 左右，因此不是 {quantity}。请检查参考白板，并确认文件内容不是 DN 值或辐亮度。</translation>
</message>
<message>
<source>Its values look like thermal radiance, for which there is the tool 'emissivity'. If they are percent, set the full scale to 100 (--full-scale).</source>
<translation>其数值像是热红外辐亮度，应使用“emissivity”工具。如果是百分数，请将满量程设为 100（--full-scale）。</translation>
</message>
<message>
<source>Its warm blackbody is not warmer than its cold one. Check both.</source>
<translation>其热黑体的温度不高于冷黑体。请检查两者。</translation>
</message>
<message>
<source>Its wavelengths are in the library's file {pattern}. Put that file beside it.</source>
<translation>其波长存于光谱库的 {pattern} 文件中。请将该文件放在同一文件夹。</translation>
</message>
<message>
<source>Its wavelengths are missing, repeated or impossible.</source>
<translation>其波长缺失、重复或不合理。</translation>
</message>
<message>
<source>Its wavelengths are out of order. Copy it again from its source.</source>
<translation>其波长顺序错乱。请从来源重新复制。</translation>
</message>
<message>
<source>Its wavelengths could be nm or wavenumbers. Set the unit (--wavelength-unit).</source>
<translation>其波长可能是 nm，也可能是波数。请设置单位（--wavelength-unit）。</translation>
</message>
<message>
<source>Keep a scan that disagrees with its replicates in their mean. It is still flagged.</source>
<translation>与其他重复扫描不一致的扫描仍计入均值，但依然会被标记。</translation>
</message>
<message>
<source>Keep assays that are far from the rest</source>
<translation>保留远离其余值的化验值</translation>
</message>
<message>
<source>Keep extrapolated grades</source>
<translation>保留外推品位</translation>
</message>
<message>
<source>Keep suspect assays</source>
<translation>保留可疑化验值</translation>
</message>
<message>
<source>Kept in {name}: {tables}.</source>
<translation>{name} 中保留了：{tables}。</translation>
</message>
<message>
<source>Lab spectra</source>
<translation>实验室光谱</translation>
</message>
<message>
<source>Lab spectra to grades</source>
<translation>从实验室光谱到品位</translation>
</message>
<message>
<source>Last date</source>
<translation>截止日期</translation>
</message>
<message>
<source>Later grade map</source>
<translation>后期品位图</translation>
</message>
<message>
<source>Later scene</source>
<translation>后期影像</translation>
</message>
<message>
<source>Later scene, as a folder or downloaded product</source>
<translation>后期影像（文件夹或下载的产品）</translation>
</message>
<message>
<source>Layers above it, such as the outline and samples</source>
<translation>上方的图层，如边界和样品</translation>
</message>
<message>
<source>Learn a grade from reflectance, and say how far the model can be trusted.</source>
<translation>根据反射率学习品位，并说明模型的可信程度。</translation>
</message>
<message>
<source>Learn from where the assays lie, as well as from their spectra. Other dates, and rows without a position, are graded from the spectra alone.</source>
<translation>除光谱外，也从化验点的位置学习。其他日期及没有位置的行仅按光谱计算品位。</translation>
</message>
<message>
<source>Learner</source>
<translation>算法</translation>
</message>
<message>
<source>Learners</source>
<translation>算法</translation>
</message>
<message>
<source>Learners compared</source>
<translation>算法比较</translation>
</message>
<message>
<source>Learns the grade from assayed points and a scene, maps it, and classes each dig block as ore, waste or uncertain. Read the verdict in the report before you use the blocks.</source>
<translation>根据化验点和影像学习品位并制图，再将各采掘块段分为矿石、废石或不确定。使用块段前请先阅读报告中的结论。</translation>
</message>
<message>
<source>Least spacing (m)</source>
<translation>最小间距（m）</translation>
</message>
<message>
<source>Leave</source>
<translation>不取</translation>
</message>
<message>
<source>Leave out open water.</source>
<translation>排除开阔水面。</translation>
</message>
<message>
<source>Leave out pixels above the NDVI threshold.</source>
<translation>排除高于 NDVI 阈值的像元。</translation>
</message>
<message>
<source>Leave out the bounds, the status raster, and the file of assays that blocks are graded with.</source>
<translation>不输出上下限、状态栅格，以及用于估算块段品位的化验数据文件。</translation>
</message>
<message>
<source>Leave out what the quality layer calls shadow, unless it looks like sunlit ore.</source>
<translation>排除质量图层标为阴影的像元，但看似受光矿石的除外。</translation>
</message>
<message>
<source>Left out</source>
<translation>已排除</translation>
</message>
<message>
<source>Left out, as columns of an earlier run: {names}.</source>
<translation>以下各列来自先前的运行，已排除：{names}。</translation>
</message>
<message>
<source>Left out, as they are missing from {names}: {bands}.</source>
<translation>以下波段在 {names} 中缺失，已排除：{bands}。</translation>
</message>
<message>
<source>Left out, as they have no value at many points: {bands}.</source>
<translation>在许多点上无值，已排除：{bands}。</translation>
</message>
<message>
<source>Left out, as they hold no numbers: {names}.</source>
<translation>不含数值，已排除：{names}。</translation>
</message>
<message>
<source>Left out, as they hold nothing but fill: {bands}.</source>
<translation>仅含填充值，已排除：{bands}。</translation>
</message>
<message>
<source>Left out, as {name} lists them as bad bands: {bands}.</source>
<translation>被 {name} 列为坏波段，已排除：{bands}。</translation>
</message>
<message>
<source>Left out, for the reasons below: {names}.</source>
<translation>因下列原因已排除：{names}。</translation>
</message>
<message>
<source>Left out: {samples}.</source>
<translation>已排除：{samples}。</translation>
</message>
<message>
<source>Level</source>
<translation>分解层数</translation>
</message>
<message>
<source>Limit</source>
<translation>限值</translation>
</message>
<message>
<source>Limits</source>
<translation>限值</translation>
</message>
<message>
<source>Limits of the blend</source>
<translation>配矿的限值</translation>
</message>
<message>
<source>Limits of the blocks (the dig lines follow the cut-off alone)</source>
<translation>块段的限值（采掘界线仅依据边界品位）</translation>
</message>
<message>
<source>Lists the Python packages that the tools need, and says how to get any that are missing.</source>
<translation>列出各工具所需的 Python 软件包，并说明如何获取缺少的软件包。</translation>
</message>
<message>
<source>Location</source>
<translation>位置</translation>
</message>
<message>
<source>Longest wavelength (nm)</source>
<translation>最长波长（nm）</translation>
</message>
<message>
<source>Looking at the pit in {count} passes</source>
<translation>正在查看 {count} 次过境中的采坑</translation>
</message>
<message>
<source>MB in one block</source>
<translation>MB 的单个数据块</translation>
</message>
<message>
<source>Make a grade map from assayed points and a scene.</source>
<translation>根据化验点和影像制作品位图。</translation>
</message>
<message>
<source>Map</source>
<translation>品位图</translation>
</message>
<message>
<source>Map a scene with a model</source>
<translation>用模型对影像制图</translation>
</message>
<message>
<source>Map how the grade changed between two dates, and mark where that exceeds the error.</source>
<translation>绘制两期之间的品位变化，并标出超出误差之处。</translation>
</message>
<message>
<source>Map the grade of a scene with a trained model.</source>
<translation>用训练好的模型绘制影像的品位图。</translation>
</message>
<message>
<source>Map with a model of resampled laboratory spectra, whose error does not hold for a scene.</source>
<translation>用基于重采样实验室光谱的模型制图，其误差不适用于影像。</translation>
</message>
<message>
<source>Mapped; extrapolated, and why; cloud, shadow, vegetation, water, snow, saturated, excluded or no data.</source>
<translation>已制图；外推及其原因；云、阴影、植被、水体、雪、饱和、已排除或无数据。</translation>
</message>
<message>
<source>Mapping {name}</source>
<translation>正在对 {name} 制图</translation>
</message>
<message>
<source>Maps two scenes of one sensor with the same trained model, and shows where the grade has changed by more than the error.</source>
<translation>用同一个训练好的模型对同一传感器的两景影像制图，并显示品位变化超出误差之处。</translation>
</message>
<message>
<source>Mark the samples on the one-page map</source>
<translation>在单页图件上标出样品</translation>
</message>
<message>
<source>Mask cloud shadow</source>
<translation>掩膜云影</translation>
</message>
<message>
<source>Mask vegetation</source>
<translation>掩膜植被</translation>
</message>
<message>
<source>Mask water</source>
<translation>掩膜水体</translation>
</message>
<message>
<source>Match the brightness of another date</source>
<translation>匹配其他日期的亮度</translation>
</message>
<message>
<source>Matched the brightness of {name} to the model's on {count} samples, leaving out {changed} whose ground has changed. The bands' gains are {low:.2f} to {high:.2f}. The other date adds an error of {error:.2g}, by which the bounds are widened.</source>
<translation>已用 {count} 个样品将 {name} 的亮度匹配到模型，排除了地面已改变的 {changed} 个。各波段增益为 {low:.2f} 至 {high:.2f}。其他日期增加了 {error:.2g} 的误差，上下限据此加宽。</translation>
</message>
<message>
<source>Matched the brightness of {name}. The bands' gains are {low:.2f} to {high:.2f}.</source>
<translation>已匹配 {name} 的亮度。各波段增益为 {low:.2f} 至 {high:.2f}。</translation>
</message>
<message>
<source>Maximum emissivity</source>
<translation>最大发射率</translation>
</message>
<message>
<source>Mean</source>
<translation>均值</translation>
</message>
<message>
<source>Mean product</source>
<translation>平均乘积</translation>
</message>
<message>
<source>Mean reflectance</source>
<translation>平均反射率</translation>
</message>
<message>
<source>Median</source>
<translation>中位数</translation>
</message>
<message>
<source>Memory is limited to {limit} MB, and TFE Mapper needs at least {least} MB. Raise the limit (ulimit).</source>
<translation>内存被限制为 {limit} MB，而 TFE Mapper 至少需要 {least} MB。请提高限制（ulimit）。</translation>
</message>
<message>
<source>Method</source>
<translation>方法</translation>
</message>
<message>
<source>Metres east and north to add to every point, such as -60,200, to mend a wrong datum. It replaces any shift that an extracted table already has.</source>
<translation>加到每个点上的向东和向北的米数，如 -60,200，用于纠正错误的基准面。它会取代提取表格已有的平移。</translation>
</message>
<message>
<source>Million tonnes</source>
<translation>百万吨</translation>
</message>
<message>
<source>Mine decisions</source>
<translation>采矿决策</translation>
</message>
<message>
<source>Minimum width (m)</source>
<translation>最小宽度（m）</translation>
</message>
<message>
<source>Misplaced: do not rely on this model. {why}</source>
<translation>错位：请勿依赖此模型。{why}</translation>
</message>
<message>
<source>Missing Python packages: {packages}. The tool 'Check the installation' can install them.</source>
<translation>缺少 Python 软件包：{packages}。可用“检查安装”工具安装。</translation>
</message>
<message>
<source>Model</source>
<translation>模型</translation>
</message>
<message>
<source>Month</source>
<translation>月份</translation>
</message>
<message>
<source>Monthly routine</source>
<translation>月度例行流程</translation>
</message>
<message>
<source>Most cloud over the pit (%)</source>
<translation>采坑上空最大云量（%）</translation>
</message>
<message>
<source>Much of the area lies too far from every sample to be validated, so only the {share:.0f} % of it that the samples cover is graded. Draw it round the sampled ground, or sample the rest.</source>
<translation>该区域有很大部分离所有样品都太远，无法验证，因此只对样品覆盖的 {share:.0f} % 给出品位。请围绕已取样的地面绘制区域，或对其余部分取样。</translation>
</message>
<message>
<source>Much of the map lies farther from the samples than they lie from each other, so neighbouring samples were held out together, to imitate that (kNNDM).</source>
<translation>图上大部分地方到样品的距离大于样品间距，因此将相邻样品一起留出，以模拟这种情况（kNNDM）。</translation>
</message>
<message>
<source>N</source>
<translation>北</translation>
</message>
<message>
<source>NDVI where vegetation starts</source>
<translation>植被的 NDVI 下限</translation>
</message>
<message>
<source>Name of the layout</source>
<translation>布局名称</translation>
</message>
<message>
<source>Name the assay column (--target). The columns of {table} are: {columns}.</source>
<translation>请指定化验值列（--target）。{table} 现有列为：{columns}。</translation>
</message>
<message>
<source>Name the columns of both east (--x-column) and north (--y-column).</source>
<translation>请同时指定东坐标列（--x-column）和北坐标列（--y-column）。</translation>
</message>
<message>
<source>Needed only for a model that was trained on values of unknown scale.</source>
<translation>仅当模型用比例未知的数值训练时才需要。</translation>
</message>
<message>
<source>Needed where its name is unusual, or where X is north.</source>
<translation>列名不常见或 X 为北坐标时需要。</translation>
</message>
<message>
<source>Needed where the bands have no names, or names such as B1 to B7 that several sensors use.</source>
<translation>当波段没有名称，或其名称（如 B1 到 B7）为多种传感器共用时需要。</translation>
</message>
<message>
<source>Needed where the points do not state theirs, such as EPSG:32651.</source>
<translation>当点数据未注明时需要，如 EPSG:32651。</translation>
</message>
<message>
<source>No Python with pip was found in {folder}. Install your system's packages instead, or its pip (python3-pip).</source>
<translation>在 {folder} 中未找到带 pip 的 Python。请改为安装系统软件包，或安装系统的 pip（python3-pip）。</translation>
</message>
<message>
<source>No area (--area) was given, so the picks may lie anywhere in the scene.</source>
<translation>未指定区域（--area），所选点可能位于影像中的任何位置。</translation>
</message>
<message>
<source>No assay of {table} lies on {name}. Check their CRS (--crs).</source>
<translation>{table} 中没有化验点位于 {name} 上。请检查其坐标参照系（--crs）。</translation>
</message>
<message>
<source>No band lies in the recipe's range of {ranges} nm: the spectra run from {first:g} to {last:g} nm. Change the range, or keep the step to one domain by writing 'visnir.' or 'thermal.' before it.</source>
<translation>预处理方案的 {ranges} nm 范围内没有波段：光谱范围为 {first:g} 到 {last:g} nm。请更改范围，或在该步骤前加 'visnir.' 或 'thermal.'，将其限于一个谱域。</translation>
</message>
<message>
<source>No band's correlation with the target reaches {threshold:g}, so the best-correlated quarter of the bands was kept.</source>
<translation>没有波段与目标变量的相关性达到 {threshold:g}，因此保留了相关性最高的四分之一波段。</translation>
</message>
<message>
<source>No better than contouring: the model misses {target} by about {error}, which beats guessing the mean ({mean}) but hardly, if at all, contouring the assays alone ({kriging}).</source>
<translation>不优于插值：模型对 {target} 的误差约为 {error}，优于直接取均值（{mean}），但几乎不优于甚至不如仅对化验值插值（{kriging}）。</translation>
</message>
<message>
<source>No blend of {tonnes} t can meet {limits} together, though each can be met alone.</source>
<translation>没有任何 {tonnes} t 的配矿方案能同时满足 {limits}，尽管每项都可单独满足。</translation>
</message>
<message>
<source>No blend of {tonnes} t can meet {limits}.</source>
<translation>没有任何 {tonnes} t 的配矿方案能满足 {limits}。</translation>
</message>
<message>
<source>No blend of {tonnes} t was found that honours the smallest take (--min-take); without it, there is one.</source>
<translation>未找到符合最小取用量（--min-take）的 {tonnes} t 配矿方案；去掉该要求则有可行方案。</translation>
</message>
<message>
<source>No block lies on mapped ground. Check the blocks' CRS and the map's extent.</source>
<translation>没有块段位于已制图的地面上。请检查块段的坐标参照系和图的范围。</translation>
</message>
<message>
<source>No block of {table} is in doubt.</source>
<translation>{table} 中没有存疑的块段。</translation>
</message>
<message>
<source>No clear pixel lies in the ground that the model was validated for, so every grade would be extrapolated. Train a model on assays from this ground.</source>
<translation>没有清晰像元位于模型验证过的地面内，所有品位都将是外推的。请用此处的化验值训练模型。</translation>
</message>
<message>
<source>No clear pixel resembles the model's samples, so every grade would be extrapolated. The scene may show other ground, or be on another scale or offset (--scaling).</source>
<translation>没有与模型样品相似的有效像元，所有品位都将是外推值。影像可能是其他地面，或比例、偏移不同（--scaling）。</translation>
</message>
<message>
<source>No date</source>
<translation>无日期</translation>
</message>
<message>
<source>No grade</source>
<translation>无品位</translation>
</message>
<message>
<source>No grade can meet both {least} and {most} (--limits).</source>
<translation>没有任何品位能同时满足 {least} 和 {most}（--limits）。</translation>
</message>
<message>
<source>No hole of {table} ({names}) is among the collars of {collars} ({known}). Give them the same names.</source>
<translation>{table} 中的孔（{names}）均不在 {collars} 的孔口（{known}）之中。请使用相同的孔号。</translation>
</message>
<message>
<source>No interval of {table} lies between the depths (--depth). They run from {low:g} to {high:g}.</source>
<translation>{table} 中没有样段位于所给深度（--depth）之间。样段的范围为 {low:g} 到 {high:g}。</translation>
</message>
<message>
<source>No pixel of the area has clear ground, inside the area, on all sides. Give a wider area, or switch off a mask.</source>
<translation>区域内没有四周均为区域内有效地面的像元。请扩大区域，或关闭某个掩膜。</translation>
</message>
<message>
<source>No point of {table} lies inside {scene}. {cause} The points cover {points}; the scene covers {bounds}.</source>
<translation>{table} 中没有点位于 {scene} 内。{cause} 点的范围为 {points}；影像的范围为 {bounds}。</translation>
</message>
<message>
<source>No point of {table} lies on {name}. Check their CRS (--crs) or mine grid (--local-grid). The map covers {bounds}.</source>
<translation>{table} 中没有点位于 {name} 上。请检查其坐标参照系（--crs）或矿区坐标系（--local-grid）。品位图的范围为 {bounds}。</translation>
</message>
<message>
<source>No polygon is anywhere narrower than the minimum width. The lines lie where the expected loss is least, from each pixel's grade and error. Small holes in the map join the ground round them; larger ones, and ground that was excluded from the map, get no polygon.</source>
<translation>任何多边形的任何部位都不窄于最小宽度。界线根据各像元的品位和误差，划在预期损失最小之处。图中的小空缺并入周围地面；较大的空缺及制图时排除的地面不生成多边形。</translation>
</message>
<message>
<source>No polygon of {table} has any area.</source>
<translation>{table} 中所有多边形的面积均为零。</translation>
</message>
<message>
<source>No row of {table} can be predicted. For the first, the cause is: {cause}.</source>
<translation>{table} 中没有可预测的行。第一行的原因是：{cause}。</translation>
</message>
<message>
<source>No row of {table} has a position.</source>
<translation>{table} 中没有带位置的行。</translation>
</message>
<message>
<source>No row of {table} has its tonnes, the limits' grades and, if used, a cost.</source>
<translation>{table} 中没有一行同时具备吨位、限值所涉品位和成本（如使用）。</translation>
</message>
<message>
<source>No sample name of {table} ({ids}) occurs in {thermal} ({thermal_ids}). Give both tables an 'id' column with the same names.</source>
<translation>{table} 的样品名称（{ids}）均未出现在 {thermal}（{thermal_ids}）中。请为两个表格添加名称一致的 'id' 列。</translation>
</message>
<message>
<source>No scene of the site from {start} to {end} can be had from {hosts} ({collections}). {cure}</source>
<translation>无法从 {hosts}（{collections}）获得矿区在 {start} 至 {end} 期间的影像。{cure}</translation>
</message>
<message>
<source>No spectrum could be used. {causes}</source>
<translation>没有可用的光谱。{causes}</translation>
</message>
<message>
<source>No surveyed grid is like that. Check the control points' coordinates.</source>
<translation>实测坐标系不会如此。请检查控制点的坐标。</translation>
</message>
<message>
<source>No temperature makes its emissivity clearly smoothest, which takes the sky's sharp lines. Give the temperature, or use the method maximum-emissivity.</source>
<translation>没有哪个温度能使其发射率明显最平滑，这需要天空的尖锐谱线。请指定温度，或使用 maximum-emissivity 方法。</translation>
</message>
<message>
<source>Nodes in the first layer</source>
<translation>第一层节点数</translation>
</message>
<message>
<source>Nodes in the second layer</source>
<translation>第二层节点数</translation>
</message>
<message>
<source>None of the model's samples can be found clear in {name}, so its brightness cannot be matched. The bounds hold only if the model was trained on this date. A match needs samples with positions and a CRS (--crs).</source>
<translation>在 {name} 中找不到清晰的模型样品，因此无法匹配其亮度。只有当模型是用此日期训练时，上下限才成立。匹配需要带有位置和坐标系（--crs）的样品。</translation>
</message>
<message>
<source>None.</source>
<translation>无。</translation>
</message>
<message>
<source>North (m)</source>
<translation>北坐标（m）</translation>
</message>
<message>
<source>Not both maps say what they show. Check that their target and unit are the same.</source>
<translation>并非两幅图都注明了所示内容。请确认其目标变量和单位相同。</translation>
</message>
<message>
<source>Not in Level-2 products, so left out: {bands}.</source>
<translation>Level-2 产品中没有以下波段，已排除：{bands}。</translation>
</message>
<message>
<source>Not masked: {masks}.</source>
<translation>未掩膜：{masks}。</translation>
</message>
<message>
<source>Not masked: {masks}. The scene has no quality layer for that (SCL, QA_PIXEL, Fmask or UDM2). Check that the area is clear.</source>
<translation>未掩膜：{masks}。影像没有相应的质量图层（SCL、QA_PIXEL、Fmask 或 UDM2）。请确认该区域无遮挡。</translation>
</message>
<message>
<source>Not masked: {masks}. The scene's green, red or near-infrared band is missing or unknown. If it has them, name the bands (--band-order), or give --sensor or --wavelengths.</source>
<translation>未掩膜：{masks}。影像的绿、红或近红外波段缺失或未知。如果含有这些波段，请指定波段名称（--band-order），或提供 --sensor 或 --wavelengths。</translation>
</message>
<message>
<source>Not opened, since it is no web address (http or https).</source>
<translation>不是网址（http 或 https），因此未打开。</translation>
</message>
<message>
<source>Not read, as the other bands are in another format: {names}.</source>
<translation>未读取，因为其他波段为另一种格式：{names}。</translation>
</message>
<message>
<source>Not read, as they are no known bands of reflectance: {names}.</source>
<translation>不是已知的反射率波段，未读取：{names}。</translation>
</message>
<message>
<source>Not read, as they are not single-date scenes: {names}.</source>
<translation>以下各项不是单一日期的影像，未读取：{names}。</translation>
</message>
<message>
<source>Not used</source>
<translation>未使用</translation>
</message>
<message>
<source>Not used by the model: {names}.</source>
<translation>模型未使用：{names}。</translation>
</message>
<message>
<source>Not written, as a red, green or blue band is missing or unknown: {names}.</source>
<translation>因红、绿或蓝波段缺失或未知，未输出：{names}。</translation>
</message>
<message>
<source>Nothing was installed. Check the network or proxy, or install your system's packages instead. pip said: {cause}</source>
<translation>未安装任何内容。请检查网络或代理，或改为安装系统软件包。pip 提示：{cause}</translation>
</message>
<message>
<source>Nowhere does |r| reach {threshold:g}. These ranges come within a tenth of the best:</source>
<translation>|r| 均未达到 {threshold:g}。以下范围与最佳值相差不超过十分之一：</translation>
</message>
<message>
<source>Number of samples</source>
<translation>样品数</translation>
</message>
<message>
<source>Of several scenes, a point with a date is read from the nearest on which it is clear. The column 'scene_date' says which.</source>
<translation>有多景影像时，带日期的点从该点清晰且日期最接近的一景读取。'scene_date' 列注明是哪一景。</translation>
</message>
<message>
<source>Of the blends that meet the limits, this one costs least by the column {column}: {cost:,.0f} in all.</source>
<translation>在满足限值的配矿方案中，按 {column} 列计，此方案成本最低：共 {cost:,.0f}。</translation>
</message>
<message>
<source>Of the blends that meet the limits, this one spares the richest ore.</source>
<translation>在满足限值的配矿方案中，此方案最节省富矿。</translation>
</message>
<message>
<source>Of the pit, not of the whole scene. Snow and ground that was not seen count as cloud.</source>
<translation>指采坑范围，而非整景影像。积雪和未观测到的地面按云计。</translation>
</message>
<message>
<source>Of {count} points: {statuses}.</source>
<translation>{count} 个点中：{statuses}。</translation>
</message>
<message>
<source>Of {rows} rows, {blank} have no grade and {unlike} are extrapolated. See the column 'note'.</source>
<translation>在 {rows} 行中，{blank} 行没有品位，{unlike} 行为外推。请查看“note”列。</translation>
</message>
<message>
<source>Off by</source>
<translation>偏离量</translation>
</message>
<message>
<source>One kelvin more lowers the emissivity by about 0.02 outdoors, and by more indoors. An estimate can be a kelvin or two off, so trust the shape of a spectrum more than its level.</source>
<translation>温度每高 1 K，室外发射率约降低 0.02，室内降低更多。估计值可能偏差 1 到 2 K，因此光谱的形状比其高低更可信。</translation>
</message>
<message>
<source>One or more grades, such as TFe_pct,SiO2_pct.</source>
<translation>一个或多个品位，如 TFe_pct,SiO2_pct。</translation>
</message>
<message>
<source>One sun (--sun) cannot serve the dates of {names}. Run 'prepare' on each with its own sun, and give the stacks.</source>
<translation>同一太阳位置（--sun）不能用于 {names} 的各个日期。请按各自的太阳位置分别运行 'prepare'，再提供所得的多波段影像。</translation>
</message>
<message>
<source>One-page map</source>
<translation>单页图件</translation>
</message>
<message>
<source>Only a ballpark transformation was found between the datums {datums}, so positions may be out by 100 m or more. Choose one in QGIS's project properties, under Transformations, or bring all the data in one datum.</source>
<translation>基准面 {datums} 之间只找到粗略变换，因此位置可能偏差 100 m 或更多。请在 QGIS 工程属性的“变换”中选择一种，或将所有数据统一到同一基准面。</translation>
</message>
<message>
<source>Only the clearest dates</source>
<translation>仅保留最清晰的日期</translation>
</message>
<message>
<source>Only the {read} of {name} are read, and not its {others}. For those, give '{name}|layername={other}'.</source>
<translation>只读取了 {name} 的 {read}，未读取其 {others}。如需读取，请给出 '{name}|layername={other}'。</translation>
</message>
<message>
<source>Only {count} samples have both a spectrum and a value of {target}. A correlation needs at least {fewest}.</source>
<translation>只有 {count} 个样品同时具有光谱和 {target} 值。相关分析至少需要 {fewest} 个。</translation>
</message>
<message>
<source>Only {fit} of the {count} samples fit on the reachable ground, {spacing:.0f} m from each other and from any earlier ones. Ask for fewer (--count), or set a smaller spacing (--spacing).</source>
<translation>在彼此之间及与已有样品相距 {spacing:.0f} m 的条件下，可到达的地面只能容纳 {count} 个样品中的 {fit} 个。请减少数量（--count）或缩小间距（--spacing）。</translation>
</message>
<message>
<source>Or give graded blocks: the picks then go where they best settle the calls that are in doubt, also under cloud and in shade.</source>
<translation>也可提供已估品位的块段：此时选点会落在最有助于确认存疑判定之处，包括云下和阴影中。</translation>
</message>
<message>
<source>Ore is {limits}. Of {count} blocks: {ore} ore, {waste} waste, {uncertain} uncertain.</source>
<translation>矿石的条件为 {limits}。{count} 个块段中：矿石 {ore} 个，废石 {waste} 个，不确定 {uncertain} 个。</translation>
</message>
<message>
<source>Ore is {limits}. There are {ore} polygons of ore and {waste} of waste, none narrower than {width:g} m.</source>
<translation>矿石的条件为 {limits}。共有 {ore} 个矿石多边形和 {waste} 个废石多边形，均不窄于 {width:g} m。</translation>
</message>
<message>
<source>Ore is {limit}. Ore loss is the share of the ore assays that the map calls waste, and dilution the share of waste among those that it calls ore.</source>
<translation>矿石的条件为 {limit}。矿石损失率是化验为矿石的样品中被品位图判为废石的比例，贫化率是被判为矿石的样品中废石的比例。</translation>
</message>
<message>
<source>Ore loss</source>
<translation>矿石损失率</translation>
</message>
<message>
<source>Ore loss and dilution need the map's error (--rmse).</source>
<translation>计算矿石损失率和贫化率需要品位图的误差（--rmse）。</translation>
</message>
<message>
<source>Ore, low or high grade</source>
<translation>矿石，品级存疑</translation>
</message>
<message>
<source>Other dates, and rows without a position, are graded from the spectra alone, which miss by about {error} ({verdict}).</source>
<translation>其他日期及没有位置的行仅按光谱计算品位，其误差约为 {error}（{verdict}）。</translation>
</message>
<message>
<source>Other rasters to learn from, on any grid, such as a magnetic survey. Each goes by its file's name.</source>
<translation>供模型学习的其他栅格（如磁测数据），格网不限。各栅格以其文件名命名。</translation>
</message>
<message>
<source>Outcome</source>
<translation>结果</translation>
</message>
<message>
<source>Outer product</source>
<translation>外积</translation>
</message>
<message>
<source>Outline</source>
<translation>边界</translation>
</message>
<message>
<source>Over {count} resamples, {learner} misses {target} by {mean} on average, and by {low} to {high} in nine of ten. Resamples are random, so where samples are clustered the error of 'train' is the one to quote.</source>
<translation>在 {count} 次重抽样中，{learner} 对 {target} 的平均误差为 {mean}，九成在 {low} 到 {high} 之间。重抽样是随机的，因此样品聚集时应引用 'train' 的误差。</translation>
</message>
<message>
<source>PCA scores</source>
<translation>PCA 得分</translation>
</message>
<message>
<source>Partial least squares (linear)</source>
<translation>偏最小二乘（线性）</translation>
</message>
<message>
<source>Peak (nm)</source>
<translation>峰值（nm）</translation>
</message>
<message>
<source>Pit</source>
<translation>采坑</translation>
</message>
<message>
<source>Pixels: {counts}.</source>
<translation>像元：{counts}。</translation>
</message>
<message>
<source>Plan a blend</source>
<translation>制定配矿方案</translation>
</message>
<message>
<source>Plan samples</source>
<translation>规划取样</translation>
</message>
<message>
<source>Planned sample</source>
<translation>计划样点</translation>
</message>
<message>
<source>Planned samples</source>
<translation>计划样点</translation>
</message>
<message>
<source>Points that are already sampled or planned. They need no assays.</source>
<translation>已取样或已规划的点。无需化验值。</translation>
</message>
<message>
<source>Points that share a pixel are all kept. They get the same key in the column 'pixel', so that validation never splits them between training and test.</source>
<translation>位于同一像元的点全部保留。它们在 'pixel' 列中的键相同，因此验证时不会被分到训练集和测试集两边。</translation>
</message>
<message>
<source>Points with reflectance</source>
<translation>带反射率的点</translation>
</message>
<message>
<source>Polygons</source>
<translation>多边形</translation>
</message>
<message>
<source>Polygons or closed polylines, in any CRS. They may overlap.</source>
<translation>多边形或闭合多段线，坐标参照系不限。可以重叠。</translation>
</message>
<message>
<source>Polygons, such as a bench or a blast, that the lines stay within.</source>
<translation>限定界线范围的多边形，如台阶或爆区。</translation>
</message>
<message>
<source>Polygons, such as the pit's outline, that limit the work.</source>
<translation>限定处理范围的多边形，如采坑边界。</translation>
</message>
<message>
<source>Pre-process spectra</source>
<translation>预处理光谱</translation>
</message>
<message>
<source>Pre-processed spectra</source>
<translation>预处理后的光谱</translation>
</message>
<message>
<source>Pre-processed spectra of {table}</source>
<translation>{table} 预处理后的光谱</translation>
</message>
<message>
<source>Pre-processing</source>
<translation>预处理</translation>
</message>
<message>
<source>Pre-processing of spectra</source>
<translation>光谱预处理</translation>
</message>
<message>
<source>Pre-processing report</source>
<translation>预处理报告</translation>
</message>
<message>
<source>Predict grades for a table</source>
<translation>预测表格的品位</translation>
</message>
<message>
<source>Predicted minus assayed</source>
<translation>预测值减化验值</translation>
</message>
<message>
<source>Predicted {target}</source>
<translation>{target} 预测值</translation>
</message>
<message>
<source>Predictions</source>
<translation>预测结果</translation>
</message>
<message>
<source>Prepare a reflectance stack</source>
<translation>制备多波段反射率影像</translation>
</message>
<message>
<source>Principal components</source>
<translation>主成分</translation>
</message>
<message>
<source>Print layout of a map</source>
<translation>品位图的打印布局</translation>
</message>
<message>
<source>Processed value</source>
<translation>处理后的值</translation>
</message>
<message>
<source>Quantity</source>
<translation>物理量</translation>
</message>
<message>
<source>RMSE and MAE are typical errors, in the grade's unit. R² is 1 for a perfect model and about 0 for the mean. RPIQ is the assays' interquartile range over the RMSE.</source>
<translation>RMSE 和 MAE 是典型误差，单位与品位相同。完美模型的 R² 为 1，直接取均值约为 0。RPIQ 是化验值的四分位距与 RMSE 之比。</translation>
</message>
<message>
<source>Radial basis network</source>
<translation>径向基网络</translation>
</message>
<message>
<source>Radiance (W/m²/sr/µm)</source>
<translation>辐亮度（W/m²/sr/µm）</translation>
</message>
<message>
<source>Random forest</source>
<translation>随机森林</translation>
</message>
<message>
<source>Range (nm)</source>
<translation>范围（nm）</translation>
</message>
<message>
<source>Ranges are listed where the correlation is at least this large in size.</source>
<translation>列出相关系数绝对值不小于此值的范围。</translation>
</message>
<message>
<source>Read a scene's reflectance under each sample point.</source>
<translation>读取各样点处的影像反射率。</translation>
</message>
<message>
<source>Reading {name}</source>
<translation>正在读取 {name}</translation>
</message>
<message>
<source>Ready-made chains</source>
<translation>现成流程</translation>
</message>
<message>
<source>Reason</source>
<translation>原因</translation>
</message>
<message>
<source>Reconcile a map with new assays</source>
<translation>用新化验数据核对品位图</translation>
</message>
<message>
<source>Reconciled assays</source>
<translation>已核对的化验数据</translation>
</message>
<message>
<source>Reconciliation</source>
<translation>品位核对</translation>
</message>
<message>
<source>Reconciliation report</source>
<translation>品位核对报告</translation>
</message>
<message>
<source>Red over blue, on clear ground. Written where the scene has those bands.</source>
<translation>清晰地面上的红波段除以蓝波段。影像含这些波段时输出。</translation>
</message>
<message>
<source>Reflectance</source>
<translation>反射率</translation>
</message>
<message>
<source>Reflectance stack</source>
<translation>多波段反射率影像</translation>
</message>
<message>
<source>Remove SVC's overlaps, and close the steps between detectors. Off: values as stored.</source>
<translation>去除 SVC 的重叠段，并消除探测器之间的跳变。关闭时：保持存储的原值。</translation>
</message>
<message>
<source>Removed, since they were of the earlier run: {files}.</source>
<translation>已删除上次运行的文件：{files}。</translation>
</message>
<message>
<source>Repeat the searches for settings of Xu et al. (2023) on your own samples.</source>
<translation>用您自己的样品重复 Xu et al. (2023) 的参数搜索。</translation>
</message>
<message>
<source>Repeated hold-outs</source>
<translation>重复留出次数</translation>
</message>
<message>
<source>Replaces the temperature in the files.</source>
<translation>替代文件中的温度。</translation>
</message>
<message>
<source>Replaces the value in D&amp;P files. For tables it is otherwise 0.05.</source>
<translation>替代 D&amp;P 文件中的值。对于表格，未设置时为 0.05。</translation>
</message>
<message>
<source>Replicate scans</source>
<translation>重复扫描</translation>
</message>
<message>
<source>Replicates and rows of one pixel were kept together.</source>
<translation>重复样及同一像元的行始终分在一起。</translation>
</message>
<message>
<source>Report</source>
<translation>报告</translation>
</message>
<message>
<source>Resample spectra to satellite bands</source>
<translation>将光谱重采样到卫星波段</translation>
</message>
<message>
<source>Resamples</source>
<translation>重抽样次数</translation>
</message>
<message>
<source>Resampling report</source>
<translation>重采样报告</translation>
</message>
<message>
<source>Resampling to {step:g} nm gives more than {count} bands. Take a wider step.</source>
<translation>重采样到 {step:g} nm 会产生超过 {count} 个波段。请加大步长。</translation>
</message>
<message>
<source>Residuals</source>
<translation>残差</translation>
</message>
<message>
<source>Residuals, within the usual bounds.</source>
<translation>残差及通常的上下限。</translation>
</message>
<message>
<source>Response file</source>
<translation>光谱响应文件</translation>
</message>
<message>
<source>Roads, sumps and plant, as layers of polygons or lines. Any pixel that they touch gets no grade and no sample.</source>
<translation>道路、集水坑和厂房设施，以多边形或线图层给出。它们触及的像元不计算品位，也不布设样点。</translation>
</message>
<message>
<source>Rose by more than the error</source>
<translation>升幅超出误差</translation>
</message>
<message>
<source>Row</source>
<translation>行</translation>
</message>
<message>
<source>Rows with duplicate ids in the column '{column}' are taken for replicates, and share a fold: {ids}.</source>
<translation>“{column}”列中编号重复的行视为重复样，分在同一折：{ids}。</translation>
</message>
<message>
<source>Run again to try them anew.</source>
<translation>再次运行即可重试。</translation>
</message>
<message>
<source>Run the laboratory workflows too</source>
<translation>同时运行实验室流程</translation>
</message>
<message>
<source>Runs</source>
<translation>运行次数</translation>
</message>
<message>
<source>SSA against MSSA</source>
<translation>SSA 与 MSSA 对比</translation>
</message>
<message>
<source>Sample</source>
<translation>样品</translation>
</message>
<message>
<source>Sample points</source>
<translation>样点</translation>
</message>
<message>
<source>Sample temperature (°C)</source>
<translation>样品温度（°C）</translation>
</message>
<message>
<source>Samples</source>
<translation>样品</translation>
</message>
<message>
<source>Samples left out</source>
<translation>排除的样品</translation>
</message>
<message>
<source>Samples left out for {target}</source>
<translation>{target} 排除的样品</translation>
</message>
<message>
<source>Samples left out: {count}. The report says why.</source>
<translation>排除的样品：{count} 个。原因见报告。</translation>
</message>
<message>
<source>Samples or holes, new or old. Those that the map already rests on are not counted twice.</source>
<translation>样品或钻孔，新旧均可。品位图已采用的不会重复计入。</translation>
</message>
<message>
<source>Samples or holes. With dates, they are scored by month.</source>
<translation>样品或钻孔。带日期时按月评估。</translation>
</message>
<message>
<source>Samples taken, by rank</source>
<translation>已取样品数（按排名）</translation>
</message>
<message>
<source>Samples that do not cover every band, whose cells are blank</source>
<translation>未覆盖全部波段的样品（相应单元格为空）</translation>
</message>
<message>
<source>Samples used</source>
<translation>使用的样品</translation>
</message>
<message>
<source>Samples were held out at random, 20 in 82 as in Xu et al. (2023).</source>
<translation>样品为随机留出，与 Xu et al. (2023) 相同，每 82 个留出 20 个。</translation>
</message>
<message>
<source>Samples without an assay</source>
<translation>没有化验值的样品</translation>
</message>
<message>
<source>Samples: {samples}. Bands: {bands}.</source>
<translation>样品：{samples}。波段：{bands}。</translation>
</message>
<message>
<source>Samples: {samples}. Scans used: {scans}. Bands: {bands}, from {low:.0f} to {high:.0f} nm.</source>
<translation>样品：{samples}。使用的扫描：{scans}。波段：{bands}，从 {low:.0f} 到 {high:.0f} nm。</translation>
</message>
<message>
<source>Sampling plan</source>
<translation>取样方案</translation>
</message>
<message>
<source>Sampling report</source>
<translation>取样报告</translation>
</message>
<message>
<source>Satellite</source>
<translation>卫星</translation>
</message>
<message>
<source>Satellite scenes</source>
<translation>卫星影像</translation>
</message>
<message>
<source>Say what ore is, by a cut-off (--cutoff) or limits (--limits).</source>
<translation>请用边界品位（--cutoff）或限值（--limits）定义矿石。</translation>
</message>
<message>
<source>Scaled as the catalogue states, {name} has a reflectance that no ground has. Try another collection (--collection) or catalogue (--catalogue).</source>
<translation>按影像目录注明的方式缩放后，{name} 的反射率是任何地面都不可能有的。请尝试其他数据集（--collection）或影像目录（--catalogue）。</translation>
</message>
<message>
<source>Scaling</source>
<translation>缩放方式</translation>
</message>
<message>
<source>Scaling of the scene's numbers</source>
<translation>影像数值的缩放方式</translation>
</message>
<message>
<source>Scaling of the training table</source>
<translation>训练表的缩放方式</translation>
</message>
<message>
<source>Scan</source>
<translation>扫描</translation>
</message>
<message>
<source>Scans</source>
<translation>扫描次数</translation>
</message>
<message>
<source>Scans per sample</source>
<translation>每个样品的扫描次数</translation>
</message>
<message>
<source>Scans that disagree</source>
<translation>不一致的扫描</translation>
</message>
<message>
<source>Scans that disagree with their replicates</source>
<translation>与其他重复扫描不一致的扫描</translation>
</message>
<message>
<source>Scene</source>
<translation>影像</translation>
</message>
<message>
<source>Scene date: {date}. Calibration date: {calibration}.</source>
<translation>影像日期：{date}。校准日期：{calibration}。</translation>
</message>
<message>
<source>Scene to dig blocks</source>
<translation>从影像到采掘块段</translation>
</message>
<message>
<source>Scene: {scene}</source>
<translation>影像：{scene}</translation>
</message>
<message>
<source>Scenes</source>
<translation>影像</translation>
</message>
<message>
<source>Score</source>
<translation>指标</translation>
</message>
<message>
<source>Score an earlier map against assays taken since, and learn whether to train again.</source>
<translation>用此后取得的化验数据评估先前的品位图，判断是否需要重新训练。</translation>
</message>
<message>
<source>Score several learners on the same samples and folds.</source>
<translation>用相同的样品和折评估多种算法。</translation>
</message>
<message>
<source>Scores</source>
<translation>评估指标</translation>
</message>
<message>
<source>Scores the last map against the new assays, trains again, maps the newest scene, grades the blocks and draws the dig lines. Give all the assays, old and new, with their dates, and a scene for each campaign, so that each assay is read on its own date.</source>
<translation>用新化验数据评估上一幅品位图，重新训练，对最新影像制图，估算块段品位并圈定采掘界线。请提供带日期的全部新旧化验数据，并为每批取样提供一景影像，使每个化验点都按自己的日期读取。</translation>
</message>
<message>
<source>Searching {collection} at {host}</source>
<translation>正在 {host} 上搜索 {collection}</translation>
</message>
<message>
<source>Seed</source>
<translation>随机种子</translation>
</message>
<message>
<source>Sensor</source>
<translation>传感器</translation>
</message>
<message>
<source>Sentinel-2 is x10000+1000 as ESA has stored it since 2022, and x10000 before that or from Earth Engine's harmonized collection.</source>
<translation>ESA 自 2022 年起存储的 Sentinel-2 为 x10000+1000，此前的数据或 Earth Engine 的 harmonized 数据集为 x10000。</translation>
</message>
<message>
<source>Sentinel-2, true colour</source>
<translation>Sentinel-2 真彩色</translation>
</message>
<message>
<source>Setting</source>
<translation>设置项</translation>
</message>
<message>
<source>Settings tried for {target}</source>
<translation>为 {target} 试过的设置</translation>
</message>
<message>
<source>Several scenes are put in order by their dates, and these state none: {names}. Put the date in each file's name, as in pit_2024-03-18.tif, or give one scene.</source>
<translation>多景影像需按日期排序，但以下影像未注明日期：{names}。请在各文件名中加入日期，如 pit_2024-03-18.tif，或只提供一景。</translation>
</message>
<message>
<source>Several scenes give their composite, and beside it a raster of each pixel's date.</source>
<translation>多景影像会生成合成影像，并附一个记录各像元日期的栅格。</translation>
</message>
<message>
<source>Shadow (%)</source>
<translation>阴影（%）</translation>
</message>
<message>
<source>Share of the area</source>
<translation>占区域的比例</translation>
</message>
<message>
<source>Share of the model's skill (%)</source>
<translation>占模型预测能力的比例（%）</translation>
</message>
<message>
<source>Shift of the points (m)</source>
<translation>点的平移（m）</translation>
</message>
<message>
<source>Shortest wavelength (nm)</source>
<translation>最短波长（nm）</translation>
</message>
<message>
<source>Show at which wavelengths lab spectra follow a grade, and list the best ranges.</source>
<translation>显示实验室光谱在哪些波长与品位相关，并列出最佳范围。</translation>
</message>
<message>
<source>Show how much a learner's scores depend on which samples it is given.</source>
<translation>显示算法的评估指标在多大程度上取决于所用样品。</translation>
</message>
<message>
<source>Simulate 200 ores and 75 tailings, and calibrate TFe and SiO2 on their spectra.</source>
<translation>模拟 200 个矿石样和 75 个尾矿样，并用其光谱建立 TFe 和 SiO2 的校正模型。</translation>
</message>
<message>
<source>Simulated data</source>
<translation>模拟数据</translation>
</message>
<message>
<source>Simulated data: not a real mine</source>
<translation>模拟数据：非真实矿山</translation>
</message>
<message>
<source>Simulated data: these figures describe no real mine or sample.</source>
<translation>模拟数据：这些数字不代表任何真实矿山或样品。</translation>
</message>
<message>
<source>Simulating a mine</source>
<translation>正在模拟矿山</translation>
</message>
<message>
<source>Simulating laboratory spectra</source>
<translation>正在模拟实验室光谱</translation>
</message>
<message>
<source>Single pixels</source>
<translation>单个像元</translation>
</message>
<message>
<source>Sizing the hidden layers</source>
<translation>隐藏层规模选择</translation>
</message>
<message>
<source>Smallest take (t)</source>
<translation>最小取用量（t）</translation>
</message>
<message>
<source>Smooth, transform and fuse lab spectra, and export them with their PCA scores.</source>
<translation>对实验室光谱进行平滑、变换和融合，并连同 PCA 得分导出。</translation>
</message>
<message>
<source>Some SVC scans have matched detectors and some do not, which shifts the iron band at 900 nm. Do not mix them in one calibration.</source>
<translation>部分 SVC 扫描做了探测器匹配，部分没有，这会使 900 nm 处的铁吸收带偏移。请勿在同一校正模型中混用。</translation>
</message>
<message>
<source>Some holes stand on several rows of {table}, which all count as samples of the surface. If they are intervals, name their depths FROM and TO.</source>
<translation>{table} 中有些孔占多行，各行均按地表样品计。若它们是样段，请将其深度列命名为 FROM 和 TO。</translation>
</message>
<message>
<source>Some names differ only in a counter, but nothing showed them to be one sample, so they were kept apart. If they are replicates, give the assays, or set the replicates to 'counter' (--replicates) or the scans per sample.</source>
<translation>有些名称仅序号不同，但没有证据表明属于同一样品，因此未合并。如果是重复扫描，请提供化验数据，或将重复扫描设为 'counter'（--replicates），或设置每个样品的扫描次数。</translation>
</message>
<message>
<source>Some of the area lies beyond the ground that the model was validated for, so it is extrapolated. To grade it, train on samples from there too.</source>
<translation>部分区域超出了模型验证过的地面，因此属于外推。若要给出品位，请也用那里的样品训练。</translation>
</message>
<message>
<source>Some polygons do not exist in {crs:.80}. Check their CRS.</source>
<translation>部分多边形无法在 {crs:.80} 中表示。请检查其坐标参照系。</translation>
</message>
<message>
<source>Some rows give {column} in {others}. They were converted to {unit}.</source>
<translation>部分行的 {column} 以 {others} 给出，已换算为 {unit}。</translation>
</message>
<message>
<source>Some spectra have gaps, so the wavelets cannot be compared.</source>
<translation>部分光谱有缺口，无法比较小波。</translation>
</message>
<message>
<source>Source</source>
<translation>矿源</translation>
</message>
<message>
<source>Spectra</source>
<translation>光谱</translation>
</message>
<message>
<source>Spectra as satellite bands</source>
<translation>转为卫星波段的光谱</translation>
</message>
<message>
<source>Spectra report</source>
<translation>光谱报告</translation>
</message>
<message>
<source>Spectra table</source>
<translation>光谱表</translation>
</message>
<message>
<source>Spectra weigh {spectra:.2f}, and kriging (range {range:.0f} m) {kriging:.2f}.</source>
<translation>光谱权重为 {spectra:.2f}，克里金（变程 {range:.0f} m）权重为 {kriging:.2f}。</translation>
</message>
<message>
<source>Spectra: {drawn} of {count} samples.</source>
<translation>光谱：{count} 个样品中的 {drawn} 个。</translation>
</message>
<message>
<source>Spread of the scores</source>
<translation>指标的分布</translation>
</message>
<message>
<source>Standard deviation</source>
<translation>标准差</translation>
</message>
<message>
<source>Standard error</source>
<translation>标准误差</translation>
</message>
<message>
<source>Start here</source>
<translation>从这里开始</translation>
</message>
<message>
<source>Status</source>
<translation>状态</translation>
</message>
<message>
<source>Status of each pixel</source>
<translation>各像元的状态</translation>
</message>
<message>
<source>Steepest slope (degrees)</source>
<translation>最大坡度（度）</translation>
</message>
<message>
<source>Such as 2025-03-01. Dates are in UTC.</source>
<translation>如 2025-03-01。日期按 UTC 计。</translation>
</message>
<message>
<source>Such as 2025-04-30. It is included.</source>
<translation>如 2025-04-30。含当日。</translation>
</message>
<message>
<source>Such as TFe_pct&gt;=30 SiO2_pct&lt;=55: what ore must meet, beside or in place of a cut-off.</source>
<translation>如 TFe_pct&gt;=30 SiO2_pct&lt;=55：矿石须满足的条件，可与边界品位并用或取而代之。</translation>
</message>
<message>
<source>Such as TFe_pct&gt;=35 SiO2_pct&lt;=45: the least or the most of each grade, by its column.</source>
<translation>如 TFe_pct&gt;=35 SiO2_pct&lt;=45：每种品位的最低值或最高值，以其列名指定。</translation>
</message>
<message>
<source>Such as landsat-c2-l2. If not set: Sentinel-2, or Landsat where the span has none.</source>
<translation>如 landsat-c2-l2。未设置时：Sentinel-2；该时段没有其影像时为 Landsat。</translation>
</message>
<message>
<source>Sun's elevation and azimuth</source>
<translation>太阳高度角和方位角</translation>
</message>
<message>
<source>Surface reflectance: a Sentinel-2, Landsat or HLS product (its folder, archive, metadata file or any one band), a multi-band raster, or a hyperspectral cube. Several dates or tiles, or a folder of them, fill each other's holes.</source>
<translation>地表反射率：Sentinel-2、Landsat 或 HLS 产品（其文件夹、压缩包、元数据文件或任一波段）、多波段栅格或高光谱立方体。多个日期或分幅的影像（或其所在文件夹）可互相填补空缺。</translation>
</message>
<message>
<source>Suspect assays</source>
<translation>可疑化验值</translation>
</message>
<message>
<source>TFE Mapper is ready.</source>
<translation>TFE Mapper 已就绪。</translation>
</message>
<message>
<source>TFE Mapper needs QGIS 3.22 or later with Python 3.10 or later, but this QGIS has Python {version}. Install QGIS 3.40 or later on Windows, or QGIS 4 on macOS.</source>
<translation>TFE Mapper 需要 QGIS 3.22 或更高版本，以及 Python 3.10 或更高版本，而此 QGIS 的 Python 为 {version}。请在 Windows 上安装 QGIS 3.40 或更高版本，或在 macOS 上安装 QGIS 4。</translation>
</message>
<message>
<source>TFe, second date</source>
<translation>TFe，第二期</translation>
</message>
<message>
<source>TFe, trained again</source>
<translation>TFe，重新训练</translation>
</message>
<message>
<source>Table</source>
<translation>表格</translation>
</message>
<message>
<source>Table of samples</source>
<translation>样品表</translation>
</message>
<message>
<source>Take (t)</source>
<translation>取用量（t）</translation>
</message>
<message>
<source>Take all</source>
<translation>全部取用</translation>
</message>
<message>
<source>Take out haze, wetness and dimmer light, as seen at the model's samples. Without it, the bounds may not hold on another date.</source>
<translation>按模型样品处所见，消除雾霾、潮湿和光照减弱的影响。若不这样做，上下限在其他日期可能不成立。</translation>
</message>
<message>
<source>Take part</source>
<translation>部分取用</translation>
</message>
<message>
<source>Take the samples by rank. The shares are estimates, since training sets the area of applicability anew. A map grades less, since it also leaves out the fringes of unlike ground.</source>
<translation>请按排名取样。各比例为估计值，因为训练会重新确定适用域。品位图覆盖的范围更小，因为它还会排除不相似地面的边缘。</translation>
</message>
<message>
<source>Take {tonnes:,.0f} t from {taken} of the {count} sources.</source>
<translation>从 {count} 个矿源中的 {taken} 个取用 {tonnes:,.0f} t。</translation>
</message>
<message>
<source>Target</source>
<translation>目标变量</translation>
</message>
<message>
<source>Temperature estimate</source>
<translation>温度估计方法</translation>
</message>
<message>
<source>Temperatures</source>
<translation>温度</translation>
</message>
<message>
<source>That error is itself an estimate from {count} samples: it may be anything from {low} to {high}.</source>
<translation>该误差本身是由 {count} 个样品估计的：它可能在 {low} 到 {high} 之间。</translation>
</message>
<message>
<source>That is even without the confidence (--confidence).</source>
<translation>即使不设置信度（--confidence）也是如此。</translation>
</message>
<message>
<source>That is with a confidence (--confidence) of {confidence:g}; without one, there is a blend.</source>
<translation>这是置信度（--confidence）为 {confidence:g} 时的结果；不设置信度则有可行的配矿方案。</translation>
</message>
<message>
<source>The 'quantity' of {table} is {quantities}. Give raw spectra that are all reflectance or all emissivity.</source>
<translation>{table} 的 'quantity' 为 {quantities}。请提供全为反射率或全为发射率的原始光谱。</translation>
</message>
<message>
<source>The DEM (--dem) has no heights for {share:.0f} % of {what}. There, no shade is masked, no slope is corrected and no sample is planned.</source>
<translation>DEM（--dem）在{what}的 {share:.0f} % 处没有高程。这些地方不掩膜阴影、不校正坡面，也不布设样点。</translation>
</message>
<message>
<source>The DEM (--dem) {name} has no heights under {scene}. Check its CRS.</source>
<translation>DEM（--dem）{name} 在 {scene} 范围内没有高程。请检查其坐标参照系。</translation>
</message>
<message>
<source>The DEM (--dem) {name} has {count} bands. Give a raster of heights alone, and no picture of them.</source>
<translation>DEM（--dem）{name} 有 {count} 个波段。请提供仅含高程的栅格，而不是其渲染图。</translation>
</message>
<message>
<source>The DEM (--dem) {name} holds {code:g}, which is no height, beside another code for no data. Give all its holes one code.</source>
<translation>DEM（--dem）{name} 除另一个无数据代码外，还含有并非高程的 {code:g}。请为所有空缺使用同一个代码。</translation>
</message>
<message>
<source>The GeoTIFF holds reflectance from 0 to 1 on the finest band's grid, with named bands, and no value under cloud, shadow, vegetation or water. It remembers its sensor or wavelengths, its date and its covariates, so the other tools open it with no further parameter. Give an area to keep only the mine.</source>
<translation>GeoTIFF 按最高分辨率波段的格网保存 0 到 1 的反射率，波段带名称，云、阴影、植被和水体处无值。文件记录了传感器或波长、日期和协变量，其他工具无需额外参数即可打开。指定区域可只保留矿区。</translation>
</message>
<message>
<source>The GeoTIFF to write.</source>
<translation>要写入的 GeoTIFF。</translation>
</message>
<message>
<source>The Python package {package} is missing. Run the tool 'Check the installation' (check), which says how to get it.</source>
<translation>缺少 Python 软件包 {package}。请运行“检查安装”工具（check），了解如何获取。</translation>
</message>
<message>
<source>The address of a STAC API. If not set: Earth Search, with Planetary Computer for Landsat and for the dates that Earth Search lacks.</source>
<translation>STAC API 的地址。未设置时：Earth Search；Landsat 及 Earth Search 缺少的日期使用 Planetary Computer。</translation>
</message>
<message>
<source>The archive {name} is truncated or damaged ({cause:.80}). Download it again.</source>
<translation>压缩包 {name} 不完整或已损坏（{cause:.80}）。请重新下载。</translation>
</message>
<message>
<source>The area or extent lies outside the scene, which covers {bounds}. Check its CRS, and that this is the right scene.</source>
<translation>区域或范围位于影像之外，影像范围为 {bounds}。请检查其坐标参照系，并确认影像无误。</translation>
</message>
<message>
<source>The assays differ from {name} by {times:.1f} times the error that it states, so the bounds are widened.</source>
<translation>化验值与 {name} 的差异是其标称误差的 {times:.1f} 倍，因此上下限已加宽。</translation>
</message>
<message>
<source>The assays fit the scene clearly better when shifted by {east:g} m east and {north:g} m north in all (R2 {shifted:.2f}, against {given:.2f} now), so check their CRS and datum, or apply that with --shift {east:g},{north:g}.</source>
<translation>化验点总共向东平移 {east:g} m、向北平移 {north:g} m 后与影像明显更吻合（R2 为 {shifted:.2f}，目前为 {given:.2f}），请检查其坐标系和基准面，或用 --shift {east:g},{north:g} 应用该平移。</translation>
</message>
<message>
<source>The assays hardly vary. Sample both rich and poor ground.</source>
<translation>化验值几乎没有变化。请在富矿和贫矿处都取样。</translation>
</message>
<message>
<source>The assays of what the map shows, such as TFe_pct.</source>
<translation>品位图所示成分的化验值，如 TFe_pct。</translation>
</message>
<message>
<source>The assays' grade, such as TFe_pct. If not set: the column that the map was made from.</source>
<translation>化验数据的品位列，如 TFe_pct。未设置时：制作品位图所用的列。</translation>
</message>
<message>
<source>The assays' positions are not used, since ground near some of them has been mined between their date and the map's, or may have been.</source>
<translation>未使用化验点的位置，因为部分化验点附近的地面在其日期与品位图日期之间已被开采或可能已被开采。</translation>
</message>
<message>
<source>The assays' positions are not used: with them the held-out error was {located:.3g}, and without them {alone:.3g}.</source>
<translation>未使用化验点的位置：使用时留出误差为 {located:.3g}，不使用时为 {alone:.3g}。</translation>
</message>
<message>
<source>The assays' positions do not serve {name}, and from the spectra alone the model is unusable (RMSE {rmse:.3g}, against {mean_rmse:.3g} for the mean grade). Train a model on new assays, or allow an unusable model (--allow-unusable).</source>
<translation>化验点的位置不适用于 {name}，而仅凭光谱该模型不可用（RMSE {rmse:.3g}，平均品位为 {mean_rmse:.3g}）。请用新的化验值训练模型，或允许不可用的模型（--allow-unusable）。</translation>
</message>
<message>
<source>The assays' positions do not serve {name}, so it is graded from its spectra alone, with their own validated error (RMSE {rmse:.3g}).</source>
<translation>化验点的位置不适用于 {name}，因此仅按光谱计算品位，并采用其自身的验证误差（RMSE {rmse:.3g}）。</translation>
</message>
<message>
<source>The band order (--band-order) names {given} bands, but {name} has {count}. Name each one; a dash skips a band.</source>
<translation>波段顺序（--band-order）列出了 {given} 个波段，但 {name} 有 {count} 个。请逐一命名；短横线表示跳过该波段。</translation>
</message>
<message>
<source>The bands of {name} ({bands}) could be those of {sensors}, which number their colours differently. Set the sensor (--sensor), or the wavelengths (--wavelengths).</source>
<translation>{name} 的波段（{bands}）可能属于 {sensors}，它们的波段编号不同。请设置传感器（--sensor）或波长（--wavelengths）。</translation>
</message>
<message>
<source>The bands of {name} are taken to be {bands}.</source>
<translation>{name} 的波段被视为 {bands}。</translation>
</message>
<message>
<source>The bands of {table} are near {here:.4g}, but the model's are near {there:.4g}: they are on another scale. Set the scaling (--scaling), here and when training.</source>
<translation>{table} 的波段值约为 {here:.4g}，而模型的约为 {there:.4g}：两者比例不同。请在此处和训练时都设置缩放方式（--scaling）。</translation>
</message>
<message>
<source>The bands on the spectra, and how each follows the grade.</source>
<translation>各波段在光谱上的位置，及其与品位的关系。</translation>
</message>
<message>
<source>The bands were chosen on all samples, which flatters any later test on them. Give train the raw spectra and this recipe: it chooses inside each fold.</source>
<translation>波段是用全部样品选出的，之后再用这些样品测试会偏乐观。请将原始光谱和此预处理方案交给 train：它会在每一折内部选择。</translation>
</message>
<message>
<source>The bands {bands} are not all {sensor} bands. Check the sensor (--sensor), and keep one sensor's bands.</source>
<translation>波段 {bands} 不全是 {sensor} 波段。请检查传感器（--sensor），并只保留一种传感器的波段。</translation>
</message>
<message>
<source>The bands' importance, for the spectra alone: how much the error rises when each is shuffled. Similar bands stand in for each other.</source>
<translation>仅用光谱时各波段的重要性：打乱每个波段后误差上升多少。相似的波段会相互替代。</translation>
</message>
<message>
<source>The bench's level, which the drawing and the centroids get as Z. If not set: 0.</source>
<translation>台阶标高，用作图纸和中心点的 Z 值。未设置时：0。</translation>
</message>
<message>
<source>The best ranges in which |r| is at least {threshold:g}:</source>
<translation>|r| 不小于 {threshold:g} 的最佳范围：</translation>
</message>
<message>
<source>The blend has {grade:.5g} for {limit}.</source>
<translation>对于 {limit}，配矿品位为 {grade:.5g}。</translation>
</message>
<message>
<source>The blend lies so near {limit} that its chance of meeting it is {chance:.0f} %. For a safer one, give a confidence (--confidence), such as 0.9.</source>
<translation>配矿品位过于接近 {limit}，达标概率为 {chance:.0f} %。如需更稳妥的方案，请给出置信度（--confidence），如 0.9。</translation>
</message>
<message>
<source>The blend spares the richest ore or, if the sources have a cost column, costs least. Where they have bounds, you get the chance that it truly meets each limit. Right on a limit that is a half or less, so give a confidence if a miss is costly.</source>
<translation>配矿方案会尽量节省富矿；若矿源有成本列，则使成本最低。矿源有上下限时，还会给出实际满足每项限值的概率。恰好处于限值的方案达标概率只有一半，因此若不达标的代价很高，请给出置信度。</translation>
</message>
<message>
<source>The blend's grades, its chances, and what to take.</source>
<translation>配矿品位、达标概率和取用清单。</translation>
</message>
<message>
<source>The blocks by class, with their mean grade where it fits.</source>
<translation>按类别显示的块段，空间足够时标注平均品位。</translation>
</message>
<message>
<source>The bounds usually lie {width} from a grade, and are meant to hold {share:.0f} % of true grades. They follow the errors at each grade, and widen where ground is less like the samples.</source>
<translation>上下限通常距品位 {width}，应包含 {share:.0f} % 的真实品位。它们随各品位处的误差而变，并在地面与样品较不相似处加宽。</translation>
</message>
<message>
<source>The catalogue (--catalogue) must be the address of a STAC API, and begin with https:// or http://.</source>
<translation>影像目录（--catalogue）必须是 STAC API 的地址，并以 https:// 或 http:// 开头。</translation>
</message>
<message>
<source>The catalogue says that the +1000 offset is still in {name}, which is often wrong of this collection, and the pixels cannot settle it. Try another collection (--collection) or catalogue (--catalogue).</source>
<translation>影像目录称 {name} 仍含 +1000 偏移，但该数据集的这项信息经常有误，且无法由像元判定。请尝试其他数据集（--collection）或影像目录（--catalogue）。</translation>
</message>
<message>
<source>The chance is that of the true grade meeting the limit. It follows from the sources' 90 % bounds, and allows for their erring alike, most of all where they lie close. It also allows for flattery: a blend is chosen by estimates, and may take those that err on the good side.</source>
<translation>该概率是真实品位满足限值的概率。它由矿源的 90 % 上下限得出，并考虑了各矿源误差的相关性，相距越近相关性越强。它还考虑了乐观偏差：配矿依据估计值选取矿源，可能选中误差偏向有利一侧的矿源。</translation>
</message>
<message>
<source>The clearest date</source>
<translation>最清晰的日期</translation>
</message>
<message>
<source>The column '{field}' must hold a number from {low:g} to {high:g}, but does not for these blocks: {ids}.</source>
<translation>“{field}”列必须是 {low:g} 到 {high:g} 的数字，但以下块段不符合：{ids}。</translation>
</message>
<message>
<source>The column '{group}' parts the samples into only {count} groups, and validation needs {fewest}. Choose another, or none.</source>
<translation>“{group}”列只将样品分成 {count} 组，而验证需要 {fewest} 组。请另选一列，或不选。</translation>
</message>
<message>
<source>The column for the report's grade classes. By default, the first one in percent.</source>
<translation>报告中品位分级所用的列。默认为第一个以百分数表示的列。</translation>
</message>
<message>
<source>The column of grades, such as TFe.</source>
<translation>品位所在的列，如 TFe。</translation>
</message>
<message>
<source>The columns of {table} that describe its bands are cut short or edited. Run 'extract' again, and save it as CSV or GeoPackage.</source>
<translation>{table} 中描述波段的列已被截断或修改。请重新运行 'extract'，并保存为 CSV 或 GeoPackage。</translation>
</message>
<message>
<source>The correlation by wavelength, the two-domain maps and the best ranges.</source>
<translation>各波长的相关性、双谱域图和最佳范围。</translation>
</message>
<message>
<source>The cost of a tonne from each source. A column named 'cost' is used without this.</source>
<translation>各矿源的每吨成本。名为 'cost' 的列无需指定即会使用。</translation>
</message>
<message>
<source>The covariate '{name}' is named like a band or another covariate. Rename its file.</source>
<translation>协变量“{name}”与某个波段或另一协变量同名。请重命名其文件。</translation>
</message>
<message>
<source>The covariate {name} has no value at any point. Check its CRS.</source>
<translation>协变量 {name} 在所有点上均无值。请检查其坐标参照系。</translation>
</message>
<message>
<source>The covariate {name} has no value at {count} points, so they are masked.</source>
<translation>协变量 {name} 在 {count} 个点上无值，因此这些点已被掩膜。</translation>
</message>
<message>
<source>The covariate {name} lies outside {scene}. Check its CRS.</source>
<translation>协变量 {name} 位于 {scene} 之外。请检查其坐标参照系。</translation>
</message>
<message>
<source>The cut-off {cutoff:g} lies outside the assays, which run from {low:.4g} to {high:.4g}. Check its unit.</source>
<translation>边界品位 {cutoff:g} 超出了化验值范围（{low:.4g} 到 {high:.4g}）。请检查其单位。</translation>
</message>
<message>
<source>The cut-off {cutoff:g} lies outside the grades of {name}, which run from {low:.4g} to {high:.4g}. Check its unit.</source>
<translation>边界品位 {cutoff:g} 超出了 {name} 的品位范围（{low:.4g} 至 {high:.4g}）。请检查其单位。</translation>
</message>
<message>
<source>The date '{value}' ({option}) does not name one day. Write it with the year first, such as 2025-03-01.</source>
<translation>日期“{value}”（{option}）不能确定为某一天。请将年份写在最前，如 2025-03-01。</translation>
</message>
<message>
<source>The date (--date) is '{date}', but must be that of a scene, with the year first: {dates}.</source>
<translation>日期（--date）为“{date}”，但必须是某景影像的日期，且年份在前：{dates}。</translation>
</message>
<message>
<source>The date of one of several scenes, such as 2024-03-18. If not set: the latest.</source>
<translation>多景影像中某一景的日期，如 2024-03-18。未设置时：最新日期。</translation>
</message>
<message>
<source>The default is among the most accurate. Some only repeat the experiments of Xu et al. (2023) and Bao et al. (2022), and may lose to guessing the mean.</source>
<translation>默认算法是最准确的算法之一。有些算法仅用于重复 Xu 等（2023）和 Bao 等（2022）的实验，可能不如直接猜测平均值。</translation>
</message>
<message>
<source>The depth to be dug, in metres. With a density, it gives tonnes.</source>
<translation>采掘深度，单位为米。结合密度可得出吨位。</translation>
</message>
<message>
<source>The disk is full. Free some space, or write to another disk.</source>
<translation>磁盘已满。请释放空间，或写入其他磁盘。</translation>
</message>
<message>
<source>The drawing and the centroids are in {crs:.80}, at an elevation (--elevation) of {z:g}.</source>
<translation>图纸和中心点采用 {crs:.80}，高程（--elevation）为 {z:g}。</translation>
</message>
<message>
<source>The dry bulk density, in tonnes per cubic metre.</source>
<translation>干体积密度，单位为吨每立方米。</translation>
</message>
<message>
<source>The extent (--extent) is '{extent}', but must be xmin,xmax,ymin,ymax, each minimum below its maximum.</source>
<translation>范围（--extent）为“{extent}”，但必须是 xmin,xmax,ymin,ymax，且各最小值小于最大值。</translation>
</message>
<message>
<source>The file</source>
<translation>该文件</translation>
</message>
<message>
<source>The files of {name} name their bands, so the band order is not used.</source>
<translation>{name} 的文件已标明波段名称，因此不使用波段顺序。</translation>
</message>
<message>
<source>The folder also holds later stacks: {files}. A map of the folder is of its latest date, unless you give another (--date).</source>
<translation>文件夹中还有更晚的多波段影像：{files}。除非另行指定日期（--date），否则对该文件夹制图时使用其最新日期。</translation>
</message>
<message>
<source>The folder also holds {count} stacks of other dates.</source>
<translation>文件夹中还有 {count} 幅其他日期的多波段影像。</translation>
</message>
<message>
<source>The folds imitate a map of these polygons, and the model grades nothing beyond them. If not set: the ground that the samples cover.</source>
<translation>各折模拟对这些多边形的制图，模型不对其外给出品位。若未设置：样品覆盖的地面。</translation>
</message>
<message>
<source>The folds, each predicted from the others, and the outline of the validated area.</source>
<translation>各折（每折由其余各折预测）以及验证区域的边界。</translation>
</message>
<message>
<source>The fusion '{fusion}' needs VIS-NIR spectra in the main table (--table), with a column a wavelength.</source>
<translation>融合方式 '{fusion}' 要求主表（--table）为 VIS-NIR 光谱，每个波长一列。</translation>
</message>
<message>
<source>The fusion '{fusion}' needs thermal spectra. Give their table (--thermal).</source>
<translation>融合方式 '{fusion}' 需要热红外光谱。请提供其表格（--thermal）。</translation>
</message>
<message>
<source>The grade that colours the scores, and by which a recipe chooses bands.</source>
<translation>用于为得分着色、并供预处理方案选择波段的品位。</translation>
</message>
<message>
<source>The grade to learn, such as TFe_pct.</source>
<translation>要学习的品位，如 TFe_pct。</translation>
</message>
<message>
<source>The grade to learn, such as TFe_pct. Several, the main one first, are validated on the same folds, and each one's files are named NAME_TARGET.</source>
<translation>要学习的品位，如 TFe_pct。有多个时主品位在前，它们在相同的折上验证，各自的文件命名为 NAME_TARGET。</translation>
</message>
<message>
<source>The grade, and the samples.</source>
<translation>品位与样品。</translation>
</message>
<message>
<source>The grades at the ends of the continuous legend, such as 15,45, so that maps of several dates and models share it. Without them it spans the model's assays.</source>
<translation>连续图例两端的品位，如 15,45，以便不同日期和模型的图共用图例。不填则采用模型的化验值范围。</translation>
</message>
<message>
<source>The ground to exclude (--exclude) in {table} lies outside {scene}. Check its CRS or mine grid (--local-grid).</source>
<translation>{table} 中要排除的地面（--exclude）位于 {scene} 之外。请检查其坐标参照系或矿区坐标系（--local-grid）。</translation>
</message>
<message>
<source>The header of {name} lists {given} values of '{key}' for {count} bands. Mend it, or export the file again.</source>
<translation>{name} 的头文件为 {count} 个波段列出了 {given} 个 '{key}' 值。请修正，或重新导出文件。</translation>
</message>
<message>
<source>The heights of {name} are taken to be in feet, as its CRS is. If they are metres, say so (--dem-unit).</source>
<translation>{name} 的高程被视为以英尺为单位，与其坐标参照系一致。若单位是米，请指明（--dem-unit）。</translation>
</message>
<message>
<source>The held-out error for each size of network.</source>
<translation>各种网络规模的留出误差。</translation>
</message>
<message>
<source>The held-out error of a linear regression after each denoising.</source>
<translation>每种去噪后线性回归的留出误差。</translation>
</message>
<message>
<source>The holes of {name} were filled from {dates}, but its date raster does not lie beside it. All is taken to be of {date}, so the bounds may not hold on filled ground.</source>
<translation>{name} 的空缺由 {dates} 的影像填补，但其日期栅格不在旁边。全部像元均视为 {date} 的数据，因此上下限在填补的地面上可能不成立。</translation>
</message>
<message>
<source>The images in {name} are left out: {names}.</source>
<translation>{name} 中的图像已排除：{names}。</translation>
</message>
<message>
<source>The instrument reported saturation, which is often harmless</source>
<translation>仪器报告了饱和，通常无碍</translation>
</message>
<message>
<source>The items have no quality layer, so the pit's own cloud is unknown. Dates go by the catalogue's figure for the whole tile, or count as clear without one. Look at each stack before you use it.</source>
<translation>这些条目没有质量图层，因此采坑本身的云量未知。各日期按影像目录给出的整幅云量判断，没有该值则视为清晰。使用前请查看每幅多波段影像。</translation>
</message>
<message>
<source>The largest emissivity from 7.5 to 13 um, which that estimate assumes.</source>
<translation>该估计方法假定的 7.5 到 13 um 内的最大发射率。</translation>
</message>
<message>
<source>The last date (--end), {end}, is before the first (--start), {start}.</source>
<translation>截止日期（--end）{end} 早于起始日期（--start）{start}。</translation>
</message>
<message>
<source>The later grade minus the earlier, then its error.</source>
<translation>后期品位减前期品位，以及其误差。</translation>
</message>
<message>
<source>The later map is of {after}, which is before {before}. Swap the maps, or read rises as falls.</source>
<translation>后期图的日期为 {after}，早于 {before}。请交换两图，或将升高理解为降低。</translation>
</message>
<message>
<source>The layer {name} has {shown} of the {held} features in {file}, since QGIS parts them by their kind of shape. To use them all, pick the file itself.</source>
<translation>图层 {name} 只含 {file} 中 {held} 个要素里的 {shown} 个，因为 QGIS 按几何类型将其分开。如需全部使用，请直接选择该文件。</translation>
</message>
<message>
<source>The layer {name} is set to {crs:.80}, but its file says otherwise. Write the CRS into the file with GDAL's 'Assign projection', or set the layer's CRS back.</source>
<translation>图层 {name} 被设为 {crs:.80}，但与其文件不符。请用 GDAL 的“指定投影”将坐标参照系写入文件，或恢复图层的坐标参照系。</translation>
</message>
<message>
<source>The layer {name} keeps your style, whose legend may no longer fit. For the new one, choose Style &gt; Restore Default in its properties.</source>
<translation>图层 {name} 保留了您的样式，其图例可能不再适用。如需新样式，请在图层属性中选择“样式 &gt; 恢复默认”。</translation>
</message>
<message>
<source>The learner to resample.</source>
<translation>要进行重抽样的算法。</translation>
</message>
<message>
<source>The least distance between samples, old or new. Without it, one suits the area.</source>
<translation>新旧样品之间的最小距离。不填则根据区域自动确定。</translation>
</message>
<message>
<source>The least error is that of {learner} on {input}: {error}. The best of many tries flatters itself a little, and small differences may be chance.</source>
<translation>误差最小的是基于 {input} 的 {learner}：{error}。多次尝试中的最佳结果会略偏乐观，微小差异可能出于偶然。</translation>
</message>
<message>
<source>The legend's range (--legend-range) is '{value}', but must be a low and a high grade, such as 15,45.5.</source>
<translation>图例范围（--legend-range）为“{value}”，但必须是一低一高两个品位，如 15,45.5。</translation>
</message>
<message>
<source>The light and shade of the DEM (--dem) are not those of {name}, so no shade is masked and no slope is corrected. The DEM may be older than the benches, or misplaced, or the sun (--sun) may be wrong. Give a survey of about the scene's date.</source>
<translation>DEM（--dem）的明暗与 {name} 不符，因此未掩膜阴影，也未校正坡面。DEM 可能早于现有台阶或位置有误，也可能是太阳位置（--sun）有误。请提供与影像日期相近的测量成果。</translation>
</message>
<message>
<source>The limit {limit} (--limits) must name one of these grades: {names}. Give its map (--grade); one from elsewhere needs the grade in its file's name.</source>
<translation>限值 {limit}（--limits）必须针对以下品位之一：{names}。请提供其品位图（--grade）；外部品位图的文件名中须含品位名称。</translation>
</message>
<message>
<source>The lowest grade of ore, in the map's unit; for a penalty such as SiO2, the highest. Two, such as 25 35, split low grade from high grade.</source>
<translation>矿石的最低品位，单位与品位图相同；对于 SiO2 等有害组分则为最高品位。给出两个值（如 25 35）可区分低品位和高品位。</translation>
</message>
<message>
<source>The lowest grade of ore, or the highest of a penalty such as SiO2, in the map's unit.</source>
<translation>矿石的最低品位，或 SiO2 等有害组分的最高品位，单位与品位图相同。</translation>
</message>
<message>
<source>The map</source>
<translation>品位图</translation>
</message>
<message>
<source>The map against the new assays. A cross lies outside the bounds.</source>
<translation>品位图与新化验值的对比。叉号表示超出上下限。</translation>
</message>
<message>
<source>The map has the grade and its 90 % bounds. Cloud, shadow, vegetation, water and ground that is unlike the samples or beyond the validated area get no grade; the status raster says which is which. The scene must have bands of the same wavelengths and widths as the model's, and its covariates. The model's window is applied.</source>
<translation>地图包含品位及其 90 % 上下限。云、阴影、植被、水体以及与样品不相似或超出验证区域的地面没有品位；状态栅格说明各属哪种。影像必须具有与模型波长和宽度相同的波段及其协变量。会应用模型的窗口。</translation>
</message>
<message>
<source>The map shows no bias at {count} new assays ({figures}), but whether it still holds cannot be told without its stated error (--rmse).</source>
<translation>品位图在 {count} 个新化验点上未显示偏差（{figures}），但没有其标称误差（--rmse），无法判断它是否仍然有效。</translation>
</message>
<message>
<source>The map's pixels lie about {from_map:.0f} m from a sample, but held-out samples lay only {held_out:.0f} m from one. Far from the samples, the error may be larger than stated.</source>
<translation>图上像元距样品约 {from_map:.0f} m，而留出样品距其他样品仅 {held_out:.0f} m。远离样品处的误差可能大于所述值。</translation>
</message>
<message>
<source>The maps may lie on different grids and CRSs; the result is on the coarser one.</source>
<translation>两图的格网和坐标参照系可以不同；结果采用较粗的格网。</translation>
</message>
<message>
<source>The mean of the samples' outer products.</source>
<translation>各样品外积的均值。</translation>
</message>
<message>
<source>The mean spectrum of each class of {grade}.</source>
<translation>{grade} 各分级的平均光谱。</translation>
</message>
<message>
<source>The metadata of {name} lists an offset, but the pixels show that it has been removed, so it is not applied.</source>
<translation>{name} 的元数据列有偏移，但像元值表明偏移已去除，因此不再应用。</translation>
</message>
<message>
<source>The metadata of {name} says that the +1000 offset is still in, which is often wrong of Earth Search's GeoTIFFs, and the pixels cannot settle it. Set the scaling (--scaling) to x10000+1000 if it is in, or to x10000 if it is not.</source>
<translation>{name} 的元数据称仍含 +1000 偏移，但对 Earth Search 的 GeoTIFF 而言这常有误，且无法由像元值判定。若含偏移，请将缩放方式（--scaling）设为 x10000+1000，否则设为 x10000。</translation>
</message>
<message>
<source>The mine grid of {table} is fitted to {count} control points, with a scale of {scale:.6f}, turned {angle:.4f}° anticlockwise from UTM.</source>
<translation>{table} 的矿区坐标系由 {count} 个控制点拟合，比例为 {scale:.6f}，相对 UTM 逆时针旋转 {angle:.4f}°。</translation>
</message>
<message>
<source>The mine grid of {table} is mirrored, as where X is north. Swap the names of its columns '{x}' and '{y}', and give east as x in every other file too (--x-column).</source>
<translation>{table} 的矿区坐标系是镜像的，如 X 为北坐标时。请互换其 '{x}' 和 '{y}' 两列的名称，并在其他文件中也以东坐标为 x（--x-column）。</translation>
</message>
<message>
<source>The model</source>
<translation>模型</translation>
</message>
<message>
<source>The model does not know its bands' wavelengths, so those of {name} were matched by name alone. Check that both are of one sensor.</source>
<translation>模型未记录其波段的波长，因此 {name} 的波段仅按名称匹配。请确认两者来自同一传感器。</translation>
</message>
<message>
<source>The model has no validated area on the map, so far from its samples the error may be larger than stated.</source>
<translation>模型在地图上没有验证区域，远离其样品处的误差可能大于所述值。</translation>
</message>
<message>
<source>The model is unusable: its error (RMSE {rmse:.3g}) is hardly better than guessing the mean grade ({mean_rmse:.3g}), if at all. Train it on more or better samples, or allow an unusable model (--allow-unusable).</source>
<translation>模型不可用：其误差（RMSE {rmse:.3g}）几乎不优于甚至不如直接取平均品位（{mean_rmse:.3g}）。请用更多或更好的样品训练，或允许不可用的模型（--allow-unusable）。</translation>
</message>
<message>
<source>The model is weak: the map shows broad trends at best.</source>
<translation>模型较弱：地图至多显示大致趋势。</translation>
</message>
<message>
<source>The model learned '{covariate}' in {ours}, but here it is in {theirs}. Convert it.</source>
<translation>模型训练时“{covariate}”的单位为 {ours}，但此处为 {theirs}。请换算。</translation>
</message>
<message>
<source>The model reads a spectrum of {count} bands from {low:.0f} to {high:.0f} nm, but {name} has no band near {missed} nm. Give a cube that covers them, or train a model on this one.</source>
<translation>模型读取 {low:.0f} 到 {high:.0f} nm 共 {count} 个波段的光谱，但 {name} 在 {missed} nm 附近没有波段。请提供覆盖这些波长的立方体，或用当前数据训练模型。</translation>
</message>
<message>
<source>The model should be trained again: at {count} new assays the map errs more than it claims, beyond chance ({figures}).</source>
<translation>模型应重新训练：在 {count} 个新化验点上，品位图的误差大于标称值，且超出偶然范围（{figures}）。</translation>
</message>
<message>
<source>The model should be trained again: at {count} new assays the map reads too high, beyond chance ({figures}).</source>
<translation>模型应重新训练：在 {count} 个新化验点上，图上品位偏高，且超出偶然范围（{figures}）。</translation>
</message>
<message>
<source>The model should be trained again: at {count} new assays the map reads too low, beyond chance ({figures}).</source>
<translation>模型应重新训练：在 {count} 个新化验点上，图上品位偏低，且超出偶然范围（{figures}）。</translation>
</message>
<message>
<source>The model still holds: at {count} new assays the map errs no more than its stated error and chance allow ({figures}).</source>
<translation>模型仍然有效：在 {count} 个新化验点上，品位图的误差未超出标称误差和偶然因素所允许的范围（{figures}）。</translation>
</message>
<message>
<source>The model takes bands, so no thermal spectra (--thermal) or fusion (--fusion) is used.</source>
<translation>模型以波段为输入，因此不使用热红外光谱（--thermal）或融合方式（--fusion）。</translation>
</message>
<message>
<source>The model takes thermal spectra, which no scene has.</source>
<translation>模型需要热红外光谱，而任何影像都不含这种光谱。</translation>
</message>
<message>
<source>The model was not trained on a scene's reflectance, so it cannot say which ground is sampled. Give the existing samples (--points) instead.</source>
<translation>该模型不是用影像反射率训练的，无法判断哪些地面已取样。请改为提供现有样品（--points）。</translation>
</message>
<message>
<source>The model was trained on laboratory spectra. Powders are brighter and drier than a pit seen from orbit, so its error does not hold for a map. Train on the output of 'extract', with all its columns, or allow a laboratory model (--allow-laboratory).</source>
<translation>该模型用实验室光谱训练。粉末比卫星所见的采坑更亮、更干，因此其误差不适用于制图。请用 'extract' 的输出（保留所有列）训练，或允许实验室模型（--allow-laboratory）。</translation>
</message>
<message>
<source>The model was trained on slopes that a DEM corrected for their light, so its error does not hold for {name}. Read the scene with a DEM (--dem) that fits it, or train without one.</source>
<translation>模型是在经 DEM 光照校正的坡面上训练的，因此其误差不适用于 {name}。请用与影像相符的 DEM（--dem）读取影像，或不用 DEM 训练。</translation>
</message>
<message>
<source>The model was trained on values near {typical:.4g}, on an unknown scale, and the scene is reflectance. Say how the training table was scaled (--model-scaling), or train again with --scaling. The choices are {choices}.</source>
<translation>模型训练所用的数值约为 {typical:.4g}，比例未知，而影像为反射率。请指明训练表的缩放方式（--model-scaling），或指定 --scaling 重新训练。可选项为 {choices}。</translation>
</message>
<message>
<source>The model was trained on {sensor} bands, but {name} is {other}, whose bands see other wavelengths. Use {sensor} data, or train a model on {other}.</source>
<translation>模型用 {sensor} 波段训练，但 {name} 是 {other}，其波段对应的波长不同。请使用 {sensor} 数据，或用 {other} 训练模型。</translation>
</message>
<message>
<source>The model was trained with a DEM of {ours:g} m cells, so its error does not hold with one of {theirs:g} m. Give a finer DEM (--dem), or train with this one.</source>
<translation>模型训练所用 DEM 的像元为 {ours:g} m，因此使用 {theirs:g} m 的 DEM 时其误差不成立。请提供更精细的 DEM（--dem），或用当前 DEM 训练。</translation>
</message>
<message>
<source>The model was trained without a DEM (--dem), and {name} is corrected by one. Train with it too, for the full gain and an error that is measured on such values.</source>
<translation>模型训练时未使用 DEM（--dem），而 {name} 经过了 DEM 校正。请在训练时也使用它，以充分发挥效果，并得到在此类数值上测得的误差。</translation>
</message>
<message>
<source>The model was validated only with its location, so it belongs to its own site and date, and {name} is not of those. Train it again: a new model serves both uses.</source>
<translation>该模型仅在使用位置时得到验证，只适用于其自身的地点和日期，而 {name} 不是。请重新训练：新模型可用于两种用途。</translation>
</message>
<message>
<source>The model's bands are about {ours:.3g} nm wide, and those of {name} {theirs:.3g} nm, so they see absorptions differently. Train a model on this sensor.</source>
<translation>模型的波段宽约 {ours:.3g} nm，而 {name} 的约为 {theirs:.3g} nm，因此两者测得的吸收特征不同。请用此传感器的数据训练模型。</translation>
</message>
<message>
<source>The model's bands are {wanted} and those of {name} are {found}, but the sensor of one is unknown. If both are {sensor}, set the sensor (--sensor {sensor}).</source>
<translation>模型的波段为 {wanted}，{name} 的波段为 {found}，但其中一方的传感器未知。如果两者都是 {sensor}，请设置传感器（--sensor {sensor}）。</translation>
</message>
<message>
<source>The names of a raster's bands, in order, such as B02,B03,B04,SCL. A dash skips one.</source>
<translation>按顺序列出的栅格波段名称，如 B02,B03,B04,SCL。短横线表示跳过该波段。</translation>
</message>
<message>
<source>The narrowest strip that the shovel can dig on its own, in metres.</source>
<translation>电铲能单独采掘的最窄条带，单位为米。</translation>
</message>
<message>
<source>The nearest that can be had is {limit}.</source>
<translation>能达到的最接近值为 {limit}。</translation>
</message>
<message>
<source>The network whose layers are sized. Xu et al. take vtelm; the others need minutes.</source>
<translation>要确定各层规模的网络。Xu et al. 采用 vtelm；其他网络需要数分钟。</translation>
</message>
<message>
<source>The nodes in each layer of an ELM network, such as 20,30. If not set: the learner's own.</source>
<translation>ELM 网络各层的节点数，如 20,30。未设置时：采用算法的默认值。</translation>
</message>
<message>
<source>The outer product of {first} x {second} bands is too large, so neighbouring bands were averaged, to at most {allowed} in each domain.</source>
<translation>{first} x {second} 个波段的外积过大，因此对相邻波段取了平均，每个谱域最多 {allowed} 个。</translation>
</message>
<message>
<source>The outlines on all of these layers count: {layers}. To take one, name it as in '{name}|layername=NAME'.</source>
<translation>这些图层上的轮廓均被计入：{layers}。如只取其一，请写作 '{name}|layername=NAME'。</translation>
</message>
<message>
<source>The output has the other {count}.</source>
<translation>其余 {count} 个见输出表格。</translation>
</message>
<message>
<source>The output of 'blocks'. The picks aim at those whose call is most in doubt.</source>
<translation>'blocks'的输出。选点针对判定最存疑的块段。</translation>
</message>
<message>
<source>The output {path} is also an input. Choose another name.</source>
<translation>输出 {path} 同时也是输入。请换一个名称。</translation>
</message>
<message>
<source>The picks are ranked, so a crew that stops early has taken the best. With a DEM they keep off steep ground. Without one they know nothing of slopes: draw the area round the ground that is safe to walk.</source>
<translation>所选点已排名，即使提前收工，取到的也是最佳样点。有 DEM 时会避开陡坡。没有 DEM 时选点不考虑边坡：请将区域圈定在可安全行走的地面。</translation>
</message>
<message>
<source>The picks know nothing of berms or blasting, nor of slopes without a DEM. Check that each is safe to reach.</source>
<translation>选点不考虑安全平台或爆破，没有 DEM 时也不考虑边坡。请确认每个点都能安全到达。</translation>
</message>
<message>
<source>The pit is clear enough on none of the {count} dates. At best, on {date}, {hidden:.0f} % is under cloud or snow, or not seen. Widen the span of dates, or allow more cloud (--max-cloud).</source>
<translation>{count} 个日期中，采坑均不够清晰。最好的是 {date}，仍有 {hidden:.0f} % 被云雪覆盖或未观测到。请扩大日期范围，或允许更多云量（--max-cloud）。</translation>
</message>
<message>
<source>The pit's outline. Give this, the points, or both.</source>
<translation>采坑边界。可提供此项、点或两者。</translation>
</message>
<message>
<source>The plate's emissivity is impossible. Set it (--plate-emissivity).</source>
<translation>金板的发射率不合理。请设置（--plate-emissivity）。</translation>
</message>
<message>
<source>The points to sample, best first.</source>
<translation>待取样的点，最佳的在前。</translation>
</message>
<message>
<source>The polygons, with their classes and grades.</source>
<translation>多边形及其类别和品位。</translation>
</message>
<message>
<source>The polygons, with their grades and classes.</source>
<translation>各多边形及其品位和类别。</translation>
</message>
<message>
<source>The positions in {table} are not used: they lie away from the model's samples, or in another CRS (--crs). The bounds hold only on the ground that was validated.</source>
<translation>未使用 {table} 中的位置：它们远离模型的样品，或采用其他坐标系（--crs）。上下限仅在验证过的地面上成立。</translation>
</message>
<message>
<source>The recipe '{recipe}' sets several views side by side. Correlate one at a time: give only the steps between two '+' signs.</source>
<translation>预处理方案 '{recipe}' 并列了多个分支。请逐个做相关分析：只给出两个 '+' 号之间的步骤。</translation>
</message>
<message>
<source>The recipe (--recipe) is for spectra, so it is not used on these bands.</source>
<translation>预处理方案（--recipe）适用于光谱，因此不用于这些波段。</translation>
</message>
<message>
<source>The recipe has no step '{step}'. Give a preset ({presets}), or steps such as: {steps}.</source>
<translation>预处理方案中没有 '{step}' 这一步骤。请指定预设（{presets}）或步骤，如：{steps}。</translation>
</message>
<message>
<source>The recipe's result</source>
<translation>预处理方案的结果</translation>
</message>
<message>
<source>The recipe's step '{step}' needs {expected}, as in {example}.</source>
<translation>预处理步骤 '{step}' 需要{expected}，如 {example}。</translation>
</message>
<message>
<source>The rows of {table} differ in the column '{column}', so they were not read alike. Extract them all with the same sensor, covariates and window.</source>
<translation>{table} 的各行在“{column}”列上不一致，说明读取方式不同。请用相同的传感器、协变量和窗口提取所有行。</translation>
</message>
<message>
<source>The rows with predicted, lower, upper, applicable and note, less any wavelength columns.</source>
<translation>各行及 predicted、lower、upper、applicable 和 note 列，不含波长列。</translation>
</message>
<message>
<source>The rows {first} to {last} of {name} were read as its header.</source>
<translation>{name} 的第 {first} 至 {last} 行被读作表头。</translation>
</message>
<message>
<source>The same samples from another sensor</source>
<translation>另一传感器的同批样品</translation>
</message>
<message>
<source>The same seed gives the same plan.</source>
<translation>相同的随机种子得到相同的方案。</translation>
</message>
<message>
<source>The same seed gives the same result.</source>
<translation>相同的随机种子得到相同的结果。</translation>
</message>
<message>
<source>The sample is no brighter than the radiance that falls on it, so its emissivity would be physically impossible. Check that the sample and the plate were not swapped; indoors, heat the sample.</source>
<translation>样品的辐亮度不高于入射辐亮度，其发射率在物理上不可能成立。请确认样品与金板没有弄反；在室内请加热样品。</translation>
</message>
<message>
<source>The sample's and the downwelling radiance, for each scan and wavelength.</source>
<translation>每次扫描在各波长的样品辐亮度和下行辐亮度。</translation>
</message>
<message>
<source>The samples are well spread over the area, so random folds imitate the map (kNNDM).</source>
<translation>样品在区域内分布均匀，随机分折即可模拟制图（kNNDM）。</translation>
</message>
<message>
<source>The samples were held out in random folds.</source>
<translation>样品按随机分折留出。</translation>
</message>
<message>
<source>The samples' scores. One that lies far from the rest is worth a look.</source>
<translation>各样品的得分。远离其余样品的点值得检查。</translation>
</message>
<message>
<source>The samples' spectra, coloured by grade.</source>
<translation>样品光谱，按品位着色。</translation>
</message>
<message>
<source>The samples' temperatures were found in different ways, which can shift their emissivities by a few hundredths. For one calibration, use one method (--method).</source>
<translation>各样品的温度由不同方法得出，可能使发射率相差百分之几。同一校正模型请使用同一种方法（--method）。</translation>
</message>
<message>
<source>The satellite sees only the surface on the scene's date. The lines allow for no dip and no movement by blasting.</source>
<translation>卫星只能看到影像日期当天的地表。界线未考虑矿体倾角和爆破位移。</translation>
</message>
<message>
<source>The scans have different wavelengths. They were interpolated onto the commonest grid, and each is blank outside its own range.</source>
<translation>各扫描的波长不同。已插值到最常见的波长网格，各自范围之外留空。</translation>
</message>
<message>
<source>The scenes after {date} show next to nothing of the area, so that is the date used.</source>
<translation>{date} 之后的影像几乎看不到该区域，因此采用该日期。</translation>
</message>
<message>
<source>The scores are means over {count} splits.</source>
<translation>各指标为 {count} 次划分的均值。</translation>
</message>
<message>
<source>The scores, with plots.</source>
<translation>评估指标及图表。</translation>
</message>
<message>
<source>The search's convergence, on the training rows: not an accuracy.</source>
<translation>搜索在训练行上的收敛过程：不代表精度。</translation>
</message>
<message>
<source>The searches lower the training error, which need not lower the held-out one.</source>
<translation>搜索降低的是训练误差，未必能降低留出误差。</translation>
</message>
<message>
<source>The selection</source>
<translation>所选内容</translation>
</message>
<message>
<source>The shapes of {table} are in several CRSs: {names}. Bring them into one CRS.</source>
<translation>{table} 的图形采用多个坐标参照系：{names}。请统一为一个。</translation>
</message>
<message>
<source>The share of the spectra's variance that the first components hold.</source>
<translation>前几个主成分解释的光谱方差比例。</translation>
</message>
<message>
<source>The shift (--shift), collars (--collars) and depths (--depth) are not used: they are those of existing samples (--points).</source>
<translation>未使用平移（--shift）、孔口（--collars）和深度（--depth）：它们只适用于已有样品（--points）。</translation>
</message>
<message>
<source>The signal is calibrated with a cold and a warm blackbody, and the radiance that a gold plate reflects is taken out. The sample's temperature is given, or else estimated; the table says which. A result that is physically impossible is refused.</source>
<translation>用冷、热黑体对信号定标，并扣除金板反射的辐亮度。样品温度可给定，否则自动估计；表格中会注明。物理上不可能的结果会被拒绝。</translation>
</message>
<message>
<source>The site</source>
<translation>矿区</translation>
</message>
<message>
<source>The site's outline is sent to the catalogue, as the rectangle round it, with the dates. No assay is sent. Unless you name a catalogue, they go to Earth Search (Element 84) and Planetary Computer (Microsoft). Both are free, and need no account.</source>
<translation>矿区边界会以其外接矩形的形式，连同日期发送给影像目录。不会发送任何化验数据。除非另行指定，影像目录为 Earth Search（Element 84）和 Planetary Computer（Microsoft）。两者均免费，且无需账户。</translation>
</message>
<message>
<source>The size of the blend, such as 200000.</source>
<translation>配矿总量，如 200000。</translation>
</message>
<message>
<source>The sources have no bounds for {limits}, so the confidence does not apply there.</source>
<translation>矿源没有 {limits} 所需的上下限，因此置信度对其不适用。</translation>
</message>
<message>
<source>The sources have no bounds, so the chance of meeting a limit is unknown.</source>
<translation>矿源没有上下限，因此满足限值的概率未知。</translation>
</message>
<message>
<source>The spectra ({bands} bands, {first:g}-{last:g} nm) do not cover the model's range of {low:g}-{high:g} nm: bands are first missing, or too far apart, at {start:g} nm. Measure the whole range, or train again on a shorter one, as with --recipe '{domain}.trim({first:g}-{last:g}) default'.</source>
<translation>光谱（{bands} 个波段，{first:g}-{last:g} nm）未覆盖模型的 {low:g}-{high:g} nm 范围：从 {start:g} nm 起波段缺失或间隔过大。请测量完整范围，或用较短的范围重新训练，如 --recipe '{domain}.trim({first:g}-{last:g}) default'。</translation>
</message>
<message>
<source>The spectra before and after, and the PCA scores.</source>
<translation>处理前后的光谱及 PCA 得分。</translation>
</message>
<message>
<source>The spectra have no band in common. Bring them onto one grid with 'import-spectra'.</source>
<translation>各光谱没有共同的波段。请用“import-spectra”将其统一到同一波长网格。</translation>
</message>
<message>
<source>The spectra of {table} could be reflectance or absorbance, log10(1/R): their labels and their values do not settle it. Add a column 'quantity' that says which, or import them with the quantity set (--quantity).</source>
<translation>{table} 的光谱可能是反射率，也可能是吸光度 log10(1/R)：由其标签和数值无法判定。请添加 'quantity' 列予以注明，或在导入时设置物理量（--quantity）。</translation>
</message>
<message>
<source>The spectra of {table} run from {first:g} to {last:g} nm, so they are not thermal. Give VIS-NIR spectra as the main table, and those of about 8000-13000 nm as the thermal one.</source>
<translation>{table} 的光谱范围为 {first:g} 到 {last:g} nm，不是热红外光谱。请以 VIS-NIR 光谱作主表，以约 8000-13000 nm 的光谱作热红外表。</translation>
</message>
<message>
<source>The spectra of {table} run from {low:.4g} to {high:.4g}, so they are neither fractions nor percent. Give raw reflectance or emissivity, from 0 to 1.</source>
<translation>{table} 的光谱值为 {low:.4g} 到 {high:.4g}，既不是小数也不是百分数。请提供 0 到 1 的原始反射率或发射率。</translation>
</message>
<message>
<source>The spectra of {table}, from {low:g} to {high:g} nm, cover none of the bands. Give visible and near-infrared spectra, with steps of at most 40 nm.</source>
<translation>{table} 的光谱（{low:g} 到 {high:g} nm）未覆盖任何波段。请提供步长不超过 40 nm 的可见光-近红外光谱。</translation>
</message>
<message>
<source>The spectra, the bands at half height, and each band's mean.</source>
<translation>光谱、各波段的半高宽范围及各波段均值。</translation>
</message>
<message>
<source>The spectra, what was averaged, and everything that was left out.</source>
<translation>光谱、取平均的情况及所有被排除的内容。</translation>
</message>
<message>
<source>The spread of {score}.</source>
<translation>{score} 的分布。</translation>
</message>
<message>
<source>The stacks of {dates} show more cloud over the pit than is now allowed (--max-cloud). They stay in the folder until you delete them.</source>
<translation>{dates} 的多波段影像中，采坑上空的云量超过当前允许值（--max-cloud）。它们会留在文件夹中，直到您将其删除。</translation>
</message>
<message>
<source>The steepest slope (--max-slope) needs a DEM (--dem).</source>
<translation>最大坡度（--max-slope）需要 DEM（--dem）。</translation>
</message>
<message>
<source>The steps are trim(400-2450), wavelet(db4, 4), savgol(50), its derivatives savgol(50, 1) and savgol(50, 2), absorbance, snv, continuum, resample(25), bins(200), ranges(700-1000, 2100-2400), correlation(0.8) and pca(99.9).</source>
<translation>可用步骤有 trim(400-2450)、wavelet(db4, 4)、savgol(50) 及其导数 savgol(50, 1) 和 savgol(50, 2)、absorbance、snv、continuum、resample(25)、bins(200)、ranges(700-1000, 2100-2400)、correlation(0.8) 和 pca(99.9)。</translation>
</message>
<message>
<source>The strongest correlation with {target} is r = {r:.2f}, at {peak} nm.</source>
<translation>与 {target} 的最强相关为 r = {r:.2f}，位于 {peak} nm。</translation>
</message>
<message>
<source>The sun (--sun) and unit (--dem-unit) are not used without a DEM (--dem).</source>
<translation>没有 DEM（--dem）时，不使用太阳位置（--sun）和单位（--dem-unit）。</translation>
</message>
<message>
<source>The sun (--sun) is not used, as {name} has its own.</source>
<translation>{name} 自带太阳位置，因此未使用给定值（--sun）。</translation>
</message>
<message>
<source>The table has an assay column, and satellite bands or laboratory spectra. Every score is of samples that the model had not seen. On the same folds it is set against guessing the mean and against contouring the assays, which gives the verdict: usable, no-better-than-contouring, weak or unusable.</source>
<translation>表格含一列化验值，以及卫星波段或实验室光谱。所有评分都来自模型未见过的样品。在相同的折上与直接取均值及化验值插值比较，得出结论：usable、no-better-than-contouring、weak 或 unusable。</translation>
</message>
<message>
<source>The table holds the model's bands, or raw spectra on any grid that covers the model's range. Every row comes out, in order. 'applicable' is false where a row is unlike the model's samples or lies beyond its validated area, and its grade should then not be trusted. 'note' says why.</source>
<translation>表格含模型的波段，或覆盖模型范围的任意网格上的原始光谱。每一行都按顺序输出。若某行与模型样品不相似或超出验证区域，“applicable”为假，其品位不可信。“note”说明原因。</translation>
</message>
<message>
<source>The table of spectra</source>
<translation>光谱表</translation>
</message>
<message>
<source>The table or point layer to write.</source>
<translation>要写入的表格或点图层。</translation>
</message>
<message>
<source>The target '{target}' cannot also be a band.</source>
<translation>目标变量“{target}”不能同时作为波段。</translation>
</message>
<message>
<source>The target is constant: every assay is {value:g}, so there is nothing to learn. Check the target column.</source>
<translation>目标变量为常数：所有化验值都是 {value:g}，无从学习。请检查目标变量列。</translation>
</message>
<message>
<source>The temperature of {what} is not known. Set it ({option}).</source>
<translation>{what}的温度未知。请设置（{option}）。</translation>
</message>
<message>
<source>The thermal spectra of {table} could be reflectance or emissivity. Set the thermal quantity (--thermal-quantity), or add a 'quantity' column.</source>
<translation>{table} 的热红外光谱可能是反射率，也可能是发射率。请设置热红外物理量（--thermal-quantity），或添加 'quantity' 列。</translation>
</message>
<message>
<source>The tonnage (--tonnes) binds: {tonnes} t is wanted, and the sources hold {available} t.</source>
<translation>受吨位（--tonnes）制约：需要 {tonnes} t，而矿源共有 {available} t。</translation>
</message>
<message>
<source>The top interval of these holes starts below the surface: {ids}. Give depths (--depth) to leave such holes out.</source>
<translation>这些孔的最上部样段始于地表以下：{ids}。给出深度（--depth）可排除此类孔。</translation>
</message>
<message>
<source>The validated RMSE of a map that another program made, in its unit. TFE Mapper's maps carry their own error, and do not use this.</source>
<translation>其他程序所制品位图经验证的 RMSE，单位与该图相同。TFE Mapper 的图自带误差，不使用此值。</translation>
</message>
<message>
<source>The value that means 100 % in tables and ENVI libraries, such as 10000.</source>
<translation>表格和 ENVI 光谱库中代表 100 % 的数值，如 10000。</translation>
</message>
<message>
<source>The verdict and its evidence.</source>
<translation>结论及其依据。</translation>
</message>
<message>
<source>The verdict, and the scores by month.</source>
<translation>结论及按月的评估指标。</translation>
</message>
<message>
<source>The wavelength '{value}' (--wavelengths) must be a band's centre in nm, such as 668, or its centre and width, such as 668/14.</source>
<translation>波长“{value}”（--wavelengths）必须是以 nm 为单位的波段中心波长（如 668），或中心波长和宽度（如 668/14）。</translation>
</message>
<message>
<source>The wavelength columns of {table} hold no numbers.</source>
<translation>{table} 的波长列中没有数字。</translation>
</message>
<message>
<source>The wavelet search is left out, since the Python package PyWavelets is missing.</source>
<translation>因缺少 Python 包 PyWavelets，已略去小波搜索。</translation>
</message>
<message>
<source>The wavelet search needs laboratory spectra, not bands.</source>
<translation>小波搜索需要实验室光谱，而不是波段。</translation>
</message>
<message>
<source>The width of lines is not used without ground to exclude (--exclude).</source>
<translation>没有要排除的地面（--exclude）时，不使用线宽。</translation>
</message>
<message>
<source>The window is {side} pixels a side on {name}, where the limit is {most}. Take a smaller window, or resample the scene to coarser pixels.</source>
<translation>窗口在 {name} 上的边长为 {side} 个像元，而上限为 {most}。请缩小窗口，或将影像重采样为更大的像元。</translation>
</message>
<message>
<source>The window is {side} pixels a side, or {metres:.4g} m.</source>
<translation>窗口边长为 {side} 个像元，即 {metres:.4g} m。</translation>
</message>
<message>
<source>The zeros in {name} are taken for ground without a grade. If they are true grades, keep them (--keep-zeros).</source>
<translation>{name} 中的零被视为无品位的地面。若为真实品位，请予以保留（--keep-zeros）。</translation>
</message>
<message>
<source>The {count} usable scans of {name} are not in unbroken runs of {size}, so different samples could be averaged. Restore the missing scans, or remove the rest of their run.</source>
<translation>{name} 的 {count} 次可用扫描不能按每 {size} 次连续成组，可能会把不同样品平均在一起。请补回缺失的扫描，或删除同组的其余扫描。</translation>
</message>
<message>
<source>Their axes look swapped, as where X is north. Name the columns of east (--x-column) and north (--y-column).</source>
<translation>其坐标轴似乎颠倒了，如 X 为北坐标时。请指定东坐标列（--x-column）和北坐标列（--y-column）。</translation>
</message>
<message>
<source>Their ground is fetched too. Without an area, the ground among them is the pit.</source>
<translation>这些点所在的地面也会一并获取。未给出区域时，以各点之间的地面为采坑。</translation>
</message>
<message>
<source>Their mean grade.</source>
<translation>其平均品位。</translation>
</message>
<message>
<source>There are only {count} separate samples; 80 is usual.</source>
<translation>只有 {count} 个独立样品；通常需要 80 个。</translation>
</message>
<message>
<source>There are too few new assays to tell whether the model still holds: {count}, where {fewest} or more, well apart on mapped ground, are needed.</source>
<translation>新化验值太少，无法判断模型是否仍然有效：现有 {count} 个，至少需要 {fewest} 个位于已制图地面且彼此相距足够远的化验点。</translation>
</message>
<message>
<source>There are {given} wavelengths (--wavelengths), but {name} has {count} bands. Give one for each, in order; a dash skips a band.</source>
<translation>提供了 {given} 个波长（--wavelengths），但 {name} 有 {count} 个波段。请按顺序为每个波段提供一个；短横线表示跳过一个波段。</translation>
</message>
<message>
<source>There is more than one product at {name}: {products}. Give one product's folder, metadata file or band file.</source>
<translation>{name} 处有多个产品：{products}。请指定其中一个产品的文件夹、元数据文件或波段文件。</translation>
</message>
<message>
<source>There is no learner called {name}. Choose one of {names}.</source>
<translation>没有名为 {name} 的算法。请从 {names} 中选择。</translation>
</message>
<message>
<source>There is not enough memory for this job. Close other programs, raise any limit on memory (ulimit), or split the job.</source>
<translation>内存不足以完成此任务。请关闭其他程序、提高内存限制（ulimit），或拆分任务。</translation>
</message>
<message>
<source>Thermal</source>
<translation>热红外</translation>
</message>
<message>
<source>Thermal emissivity</source>
<translation>热红外发射率</translation>
</message>
<message>
<source>Thermal measurements</source>
<translation>热红外测量数据</translation>
</message>
<message>
<source>Thermal quantity</source>
<translation>热红外物理量</translation>
</message>
<message>
<source>Thermal spectra</source>
<translation>热红外光谱</translation>
</message>
<message>
<source>Thermal wavelength (nm)</source>
<translation>热红外波长（nm）</translation>
</message>
<message>
<source>These are the {listed} blocks whose call is most in doubt. The layer has all {count}.</source>
<translation>以下是判定最存疑的 {listed} 个块段。图层中含全部 {count} 个。</translation>
</message>
<message>
<source>These are the {listed} largest of {count}.</source>
<translation>以下是 {count} 个中最大的 {listed} 个。</translation>
</message>
<message>
<source>These assays are like &lt;20 or &gt;45. They count in the verdict and at the cut-off, but not in the bias, RMSE and coverage: {ids}.</source>
<translation>这些化验值只是界限值。它们参与结论和边界品位处的判定，但不计入偏差、RMSE 和覆盖率：{ids}。</translation>
</message>
<message>
<source>These blocks are in doubt, but have no ground left to sample: {ids}.</source>
<translation>这些块段存疑，但已没有可取样的地面：{ids}。</translation>
</message>
<message>
<source>These blocks have no polygon with any area: {ids}.</source>
<translation>以下块段没有面积大于零的多边形：{ids}。</translation>
</message>
<message>
<source>These collars have no assay: {ids}.</source>
<translation>这些孔口没有化验结果：{ids}。</translation>
</message>
<message>
<source>These columns of {name} are not samples, and were skipped: {labels}.</source>
<translation>{name} 的这些列不是样品，已跳过：{labels}。</translation>
</message>
<message>
<source>These control points lack a coordinate, and are left out: {ids}.</source>
<translation>这些控制点缺少坐标，已排除：{ids}。</translation>
</message>
<message>
<source>These dates could not be fetched: {dates}. {causes}</source>
<translation>无法获取这些日期：{dates}。{causes}</translation>
</message>
<message>
<source>These features of {table} are neither polygons nor lines, and exclude nothing: {names}.</source>
<translation>{table} 的这些要素既非多边形也非线，不会排除任何地面：{names}。</translation>
</message>
<message>
<source>These files were left, but describe the earlier output: {files}.</source>
<translation>这些文件已保留，但描述的是先前的输出：{files}。</translation>
</message>
<message>
<source>These holes get no composite, as less than half of the depth is assayed: {ids}.</source>
<translation>这些孔已化验的深度不足一半，因此没有组合样：{ids}。</translation>
</message>
<message>
<source>These holes get no grade, as their top interval lies far below the others': {ids}.</source>
<translation>这些孔的最上部样段远深于其他孔，因此没有品位：{ids}。</translation>
</message>
<message>
<source>These holes have no collar, and so no position: {ids}.</source>
<translation>这些孔没有孔口，因此没有位置：{ids}。</translation>
</message>
<message>
<source>These holes have rows without sound depths, which are left out: {ids}.</source>
<translation>这些孔有深度无效的行，已排除：{ids}。</translation>
</message>
<message>
<source>These lie flat, as trenches do, so each of their rows is a sample: {ids}.</source>
<translation>这些近于水平，如同探槽，因此每一行都是一个样品：{ids}。</translation>
</message>
<message>
<source>These lines of {table} are closed, so all that they enclose is excluded: {names}.</source>
<translation>{table} 的这些线是闭合的，因此其所围区域全部排除：{names}。</translation>
</message>
<message>
<source>These lines of {table} have no width above 0 and up to {most} m: {names}. Correct their cells, or give the width of lines (--exclude-width) or its column (--exclude-width-column).</source>
<translation>{table} 的这些线没有大于 0 且不超过 {most} m 的宽度：{names}。请更正其单元格，或给出线宽（--exclude-width）或线宽所在列（--exclude-width-column）。</translation>
</message>
<message>
<source>These outlines of {table} repeat another, and are left out: {names}.</source>
<translation>{table} 的这些轮廓与其他轮廓重复，已排除：{names}。</translation>
</message>
<message>
<source>These readings disagree, so check their sample names: {ids}.</source>
<translation>这些读数不一致，请检查其样品名称：{ids}。</translation>
</message>
<message>
<source>These rows of {name} are not in its layer, and are left out: {ids}. Check their coordinates, and add the layer again.</source>
<translation>{name} 的这些行不在其图层中，已排除：{ids}。请检查其坐标，并重新添加图层。</translation>
</message>
<message>
<source>These rows of {name} are not samples, and were skipped: {labels}.</source>
<translation>{name} 的这些行不是样品，已跳过：{labels}。</translation>
</message>
<message>
<source>These samples have no thermal spectrum: {ids}.</source>
<translation>以下样品没有热红外光谱：{ids}。</translation>
</message>
<message>
<source>These samples lack a spectrum, or have too wide a gap, so are blank: {ids}.</source>
<translation>以下样品缺少光谱或缺口过宽，因此留空：{ids}。</translation>
</message>
<message>
<source>These samples reflect under 1 % throughout, which is darker than any rock: {ids}. They were used as they are. Check whether percent and fractions were mixed.</source>
<translation>以下样品的反射率全程低于 1 %，比任何岩石都暗：{ids}。已按原值使用。请检查是否混用了百分数和小数。</translation>
</message>
<message>
<source>These sources have no bound in {column}, and are taken to be as unsure as the others usually are: {ids}.</source>
<translation>这些矿源在 {column} 中没有上下限，其不确定性按其他矿源的一般水平计：{ids}。</translation>
</message>
<message>
<source>These stacks in the folder are of another area or sensor: {files}. Fetch their dates again, or move them away before you give the folder as the scene.</source>
<translation>文件夹中的这些多波段影像属于其他区域或传感器：{files}。请重新获取这些日期，或在将文件夹用作影像前将它们移走。</translation>
</message>
<message>
<source>These styles were kept, since they are yours or another layer's: {files}. Check that they still fit, or delete them and run again.</source>
<translation>这些样式属于您或其他图层，已保留：{files}。请检查其是否仍适用，或删除后重新运行。</translation>
</message>
<message>
<source>These thermal spectra match no sample: {ids}.</source>
<translation>以下热红外光谱没有匹配的样品：{ids}。</translation>
</message>
<message>
<source>They would be inside if their CRS (--crs) were {crs:.40}.</source>
<translation>如果其坐标参照系（--crs）为 {crs:.40}，这些点就会落在影像内。</translation>
</message>
<message>
<source>Thickness (m)</source>
<translation>厚度（m）</translation>
</message>
<message>
<source>Thickness column</source>
<translation>厚度列</translation>
</message>
<message>
<source>This is a surface estimate, not a resource. The satellite sees only the top millimetres; any tonnes carry that grade down through the thickness that you gave. Blocks that overlap count in full.</source>
<translation>这是地表估算，不是资源量。卫星只能看到表层几毫米；吨位是将该品位沿给定厚度向下延伸得出的。重叠的块段均全额计入。</translation>
</message>
<message>
<source>This is an estimate from the assays alone, not a resource. Blocks that overlap count in full.</source>
<translation>这是仅依据化验数据的估算，不是资源量。重叠的块段均全额计入。</translation>
</message>
<message>
<source>This model</source>
<translation>本模型</translation>
</message>
<message>
<source>This network cannot have hidden layers of {sizes} nodes. Give as many layers as it has by default, of 1 to {most} nodes each.</source>
<translation>此网络的隐藏层节点数不能为 {sizes}。层数须与其默认层数相同，每层 1 到 {most} 个节点。</translation>
</message>
<message>
<source>This run would also replace {path}, which you did not name, and which is yours or was changed. Rename, move or delete it, or choose another name for the output.</source>
<translation>此次运行还会替换 {path}，而您并未指定该文件，且它属于您或已被修改。请将其重命名、移走或删除，或为输出另选名称。</translation>
</message>
<message>
<source>Thousand tonnes</source>
<translation>千吨</translation>
</message>
<message>
<source>To (nm)</source>
<translation>终止（nm）</translation>
</message>
<message>
<source>To map it anyway, set --keep-extrapolated.</source>
<translation>如仍要制图，请设置 --keep-extrapolated。</translation>
</message>
<message>
<source>To put what is missing into your QGIS profile, run this tool again with 'Install missing packages' ticked.</source>
<translation>要将缺少的软件包装入 QGIS 用户配置，请勾选“安装缺少的软件包”后再次运行此工具。</translation>
</message>
<message>
<source>Tonnes</source>
<translation>吨位</translation>
</message>
<message>
<source>Tonnes need both a thickness (--thickness) and a density (--density).</source>
<translation>计算吨位需要厚度（--thickness）和密度（--density）。</translation>
</message>
<message>
<source>Tonnes rest on a thickness of {thickness} m and a density of {density} t/m³, and are rounded to three digits.</source>
<translation>吨位按厚度 {thickness} m、密度 {density} t/m³ 计算，保留三位有效数字。</translation>
</message>
<message>
<source>Tonnes that meet each cut-off on {name}, whatever the other limits.</source>
<translation>{name} 满足各边界品位的吨位，不考虑其他限值。</translation>
</message>
<message>
<source>Tonnes wanted</source>
<translation>所需吨位</translation>
</message>
<message>
<source>Too few samples have a position of their own, so positions are not used.</source>
<translation>具有独立位置的样品太少，因此不使用位置。</translation>
</message>
<message>
<source>Too high by over {size}</source>
<translation>偏高超过 {size}</translation>
</message>
<message>
<source>Too low by over {size}</source>
<translation>偏低超过 {size}</translation>
</message>
<message>
<source>Totals</source>
<translation>合计</translation>
</message>
<message>
<source>Train a model</source>
<translation>训练模型</translation>
</message>
<message>
<source>Train again with 'Use the location too' (--use-location), which learns from the spectra and the positions together.</source>
<translation>请启用“同时使用位置”（--use-location）重新训练，它会同时从光谱和位置中学习。</translation>
</message>
<message>
<source>Train on the result to learn whether a satellite could see your grades at all. A band that the spectra do not cover is left out.</source>
<translation>用结果训练，可了解卫星究竟能否识别您的品位。光谱未覆盖的波段会被排除。</translation>
</message>
<message>
<source>Train on this table to see whether these bands carry the grade. That is the best case: a satellite also sees moisture, shade, dust and mixed pixels, so a map needs assays at pixels of the scene.</source>
<translation>用此表训练，可了解这些波段是否含有品位信息。这是最理想的情况：卫星还会受水分、阴影、粉尘和混合像元影响，因此制图需要影像像元处的化验值。</translation>
</message>
<message>
<source>Training RMSE</source>
<translation>训练 RMSE</translation>
</message>
<message>
<source>Transmittance</source>
<translation>透射率</translation>
</message>
<message>
<source>True TFe</source>
<translation>真实 TFe</translation>
</message>
<message>
<source>True colour, uncalibrated</source>
<translation>真彩色（未标定）</translation>
</message>
<message>
<source>Try everything on a simulated open pit. It needs no data of yours.</source>
<translation>在模拟的露天采坑上试用全部功能。无需自备数据。</translation>
</message>
<message>
<source>Tune the network and the denoising</source>
<translation>调优网络和去噪</translation>
</message>
<message>
<source>Turn a grade map into ore and waste polygons that a shovel can follow.</source>
<translation>将品位图转为电铲可沿界开挖的矿石和废石多边形。</translation>
</message>
<message>
<source>Turn a scene into one masked reflectance stack.</source>
<translation>将影像转为一幅经掩膜的多波段反射率影像。</translation>
</message>
<message>
<source>Turn lab spectra into the bands of Sentinel-2 or Landsat.</source>
<translation>将实验室光谱转为 Sentinel-2 或 Landsat 波段。</translation>
</message>
<message>
<source>Turn spectrometer files into one table, with replicate scans averaged and assays joined.</source>
<translation>将光谱仪文件汇成一个表格，对重复扫描取平均并连接化验数据。</translation>
</message>
<message>
<source>Two dates to change</source>
<translation>从两期影像到变化图</translation>
</message>
<message>
<source>Two of the assay columns (--target) would give their files the same name. Rename one.</source>
<translation>有两个化验值列（--target）会生成同名文件。请重命名其中一个。</translation>
</message>
<message>
<source>Two outputs are named {path}. Rename one.</source>
<translation>两个输出都名为 {path}。请重命名其中一个。</translation>
</message>
<message>
<source>Two points leave a misfit of 0 m, right or wrong. A third would check them.</source>
<translation>两个点无论对错，残差都是 0 m。第三个点才能检验它们。</translation>
</message>
<message>
<source>Two-domain correlation</source>
<translation>双谱域相关性</translation>
</message>
<message>
<source>Uncertain, likelier ore</source>
<translation>不确定，更可能是矿石</translation>
</message>
<message>
<source>Uncertain, likelier waste</source>
<translation>不确定，更可能是废石</translation>
</message>
<message>
<source>Uncertain, with no grade</source>
<translation>不确定，无品位</translation>
</message>
<message>
<source>Unit of the DEM's heights</source>
<translation>DEM 的高程单位</translation>
</message>
<message>
<source>Unmapped (%)</source>
<translation>未制图（%）</translation>
</message>
<message>
<source>Unmapped (ha)</source>
<translation>未制图（ha）</translation>
</message>
<message>
<source>Unusable: do not rely on this model. It misses {target} by about {error} and explains {share:.0f} % of its variation. Simply guessing the mean misses by {mean}.</source>
<translation>不可用：请勿依赖此模型。它对 {target} 的误差约为 {error}，解释了其 {share:.0f} % 的变异。直接取均值的误差为 {mean}。</translation>
</message>
<message>
<source>Up to {tonnes} t can meet every limit.</source>
<translation>满足所有限值时最多可配出 {tonnes} t。</translation>
</message>
<message>
<source>Usable: on samples that it had not seen, the model misses {target} by about {error}. Contouring the assays misses by {kriging}, and guessing the mean by {mean}.</source>
<translation>可用：在未见过的样品上，模型对 {target} 的误差约为 {error}。化验值插值的误差为 {kriging}，直接取均值的误差为 {mean}。</translation>
</message>
<message>
<source>Usable: on samples that it had not seen, the model misses {target} by about {error}. Guessing the mean misses by {mean}.</source>
<translation>可用：在未见过的样品上，模型对 {target} 的误差约为 {error}。直接取均值的误差为 {mean}。</translation>
</message>
<message>
<source>Use it to see what a recipe does, or to take spectra to another program. To build a model, give 'train' the raw spectra and the recipe: the model then stores it, and predicts from raw spectra.</source>
<translation>可用于查看预处理方案的效果，或将光谱导出到其他程序。建模时请将原始光谱和方案交给 'train'：模型会保存方案，并直接根据原始光谱预测。</translation>
</message>
<message>
<source>Use the location too</source>
<translation>同时使用位置</translation>
</message>
<message>
<source>Using the location needs the samples' coordinates, and {table} has none.</source>
<translation>使用位置需要样品坐标，但 {table} 中没有。</translation>
</message>
<message>
<source>VIS-NIR</source>
<translation>VIS-NIR</translation>
</message>
<message>
<source>VIS-NIR wavelength (nm)</source>
<translation>VIS-NIR 波长（nm）</translation>
</message>
<message>
<source>Validating {learner}</source>
<translation>正在验证 {learner}</translation>
</message>
<message>
<source>Validation</source>
<translation>验证</translation>
</message>
<message>
<source>Validation imitates the map where the first two curves are close.</source>
<translation>前两条曲线接近时，验证即能模拟制图。</translation>
</message>
<message>
<source>Value</source>
<translation>值</translation>
</message>
<message>
<source>Variance (%)</source>
<translation>方差（%）</translation>
</message>
<message>
<source>Variance held (%)</source>
<translation>解释方差（%）</translation>
</message>
<message>
<source>Verdict</source>
<translation>结论</translation>
</message>
<message>
<source>Verdict: UNUSABLE. The model is hardly better than guessing the mean.</source>
<translation>结论：不可用。模型几乎不优于直接取均值。</translation>
</message>
<message>
<source>Verdict: WEAK. The map shows broad trends at best.</source>
<translation>结论：较弱。地图至多显示大致趋势。</translation>
</message>
<message>
<source>Verdict: no better than contouring the assays.</source>
<translation>结论：不优于化验值插值。</translation>
</message>
<message>
<source>Verdict: usable.</source>
<translation>结论：可用。</translation>
</message>
<message>
<source>Versions</source>
<translation>版本</translation>
</message>
<message>
<source>Warm blackbody (°C)</source>
<translation>热黑体（°C）</translation>
</message>
<message>
<source>Wavelength (nm)</source>
<translation>波长（nm）</translation>
</message>
<message>
<source>Wavelength unit</source>
<translation>波长单位</translation>
</message>
<message>
<source>Wavelengths</source>
<translation>波长</translation>
</message>
<message>
<source>Wavelet denoising</source>
<translation>小波去噪</translation>
</message>
<message>
<source>Wavelet denoising, as in the recipe paper-1, needs the Python package PyWavelets. Install it ('python -m pip install pywavelets'; in QGIS, with the tool 'Check the installation'), or use a recipe without it.</source>
<translation>小波去噪（如 paper-1 方案）需要 Python 包 PyWavelets。请安装它（'python -m pip install pywavelets'；在 QGIS 中可用“检查安装”工具），或改用不含此步骤的方案。</translation>
</message>
<message>
<source>Weak: the model's skill is slight, or not shown beyond chance. It misses {target} by about {error} and explains {share:.0f} % of its variation. Simply guessing the mean misses by {mean}. Use it for broad trends only.</source>
<translation>较弱：模型的能力很小，或未显示出超过偶然的水平。它对 {target} 的误差约为 {error}，解释了其 {share:.0f} % 的变异。直接取均值的误差为 {mean}。仅可用于大致趋势。</translation>
</message>
<message>
<source>What a tonne of ore on the dump costs, for each unit of grade past the cut-off. Only its ratio to the cost of milled waste counts.</source>
<translation>一吨矿石被送往排土场时，品位每超出边界品位一个单位的代价。只有它与废石入选代价之比起作用。</translation>
</message>
<message>
<source>What a tonne of waste in the mill costs, for each unit of grade short of the cut-off.</source>
<translation>一吨废石进入选厂时，品位距边界品位每差一个单位的代价。</translation>
</message>
<message>
<source>What each further sample is expected to gain.</source>
<translation>每增加一个样品的预期收益。</translation>
</message>
<message>
<source>What holds in one group of samples fails in the next. Spread the samples out.</source>
<translation>在一组样品中成立的关系在另一组中不成立。请分散取样。</translation>
</message>
<message>
<source>What is likely wrong</source>
<translation>可能的问题</translation>
</message>
<message>
<source>What tables and text exports hold, where no column says it. Absorbance, log10(1/R), is converted to reflectance.</source>
<translation>没有列注明时，表格和导出文本所含的物理量。吸光度 log10(1/R) 会换算为反射率。</translation>
</message>
<message>
<source>What tables of thermal spectra hold, where they do not say.</source>
<translation>热红外光谱表未注明时，其所含的物理量。</translation>
</message>
<message>
<source>What the model sees</source>
<translation>模型的输入</translation>
</message>
<message>
<source>What thermal spectra are, where their table has no 'quantity' column and the values leave doubt.</source>
<translation>表格没有 'quantity' 列且无法从数值判断时，热红外光谱的物理量。</translation>
</message>
<message>
<source>What to take</source>
<translation>取用清单</translation>
</message>
<message>
<source>What {path} holds cannot be kept ({cause}). Choose another name for the output.</source>
<translation>无法保留 {path} 的内容（{cause}）。请为输出另选名称。</translation>
</message>
<message>
<source>Where each drill or blast hole lies, if the table of samples only names its hole.</source>
<translation>样品表只给出孔号时，各钻孔或炮孔的位置。</translation>
</message>
<message>
<source>Where no blend can do it, the tool names the limit that binds and the nearest that can be had.</source>
<translation>没有可行的配矿方案时，工具会指出起制约作用的限值，以及能达到的最接近值。</translation>
</message>
<message>
<source>Where one counter runs through all samples: average each run of so many scans.</source>
<translation>所有样品连续编号时：每这么多次连续扫描取一次平均。</translation>
</message>
<message>
<source>Where the data and the results go.</source>
<translation>数据和结果的保存位置。</translation>
</message>
<message>
<source>Where the samples have positions, the model learns from those too, and grades only the area that it was validated for.</source>
<translation>若样品带有位置，模型也从位置中学习，并且只对其验证过的区域给出品位。</translation>
</message>
<message>
<source>Where the stacks go.</source>
<translation>多波段影像的保存位置。</translation>
</message>
<message>
<source>Where {name} comes from</source>
<translation>{name} 的数据来源</translation>
</message>
<message>
<source>Which scans are averaged. auto: those that the assays' ids, or else both their names and their spectra, show to be one sample. counter: all whose names differ only in a final counter. folder: all in one folder.</source>
<translation>对哪些扫描取平均。auto：由化验编号（否则由名称和光谱共同）判定为同一样品的扫描。counter：名称仅末尾序号不同的所有扫描。folder：同一文件夹中的所有扫描。</translation>
</message>
<message>
<source>Which spectra to use. If not set: the main table's, concatenated with the thermal ones where those are given.</source>
<translation>使用哪些光谱。未设置时：使用主表的光谱，如有热红外光谱则与之拼接。</translation>
</message>
<message>
<source>White references, which were left out</source>
<translation>已排除的参考白板</translation>
</message>
<message>
<source>Whoever gets the page then sees where you sampled.</source>
<translation>拿到该页的人将能看到采样位置。</translation>
</message>
<message>
<source>Whole blocks</source>
<translation>整个块段</translation>
</message>
<message>
<source>Whole blocks are dug by their mean grade; those without any grade are left out. Single pixels count mapped ground only, and suppose that each could be dug on its own. A model draws grades towards the mean, so both curves are least sure at their ends.</source>
<translation>整个块段按其平均品位采掘；完全没有品位的块段不计。单个像元只计已制图的地面，并假定每个像元可单独采掘。模型会使品位趋向均值，因此两条曲线的两端最不可靠。</translation>
</message>
<message>
<source>Whole groups of the column '{group}' were held out in turn.</source>
<translation>按“{group}”列依次整组留出。</translation>
</message>
<message>
<source>Whose bands these are, where their names do not say.</source>
<translation>波段名称无法表明时，这些波段所属的传感器。</translation>
</message>
<message>
<source>Whose bands to imitate; sentinel-2a unless there is a response file.</source>
<translation>要模拟哪颗卫星的波段；没有光谱响应文件时默认为 sentinel-2a。</translation>
</message>
<message>
<source>Why</source>
<translation>原因</translation>
</message>
<message>
<source>Why the rest is not</source>
<translation>其余部分为何没有</translation>
</message>
<message>
<source>Width of excluded lines (m)</source>
<translation>要排除的线的宽度（m）</translation>
</message>
<message>
<source>Window (m)</source>
<translation>窗口（m）</translation>
</message>
<message>
<source>Window round each point</source>
<translation>每个点周围的窗口</translation>
</message>
<message>
<source>With a DEM, no pixel is picked of which any part is steeper. If not set: 20.</source>
<translation>有 DEM 时，任何部分陡于此值的像元都不会被选取。未设置时：20。</translation>
</message>
<message>
<source>With a second table of the same samples, it sets two sensors side by side, such as Sentinel-2 and Landsat. With thermal spectra, it tries VIS-NIR, thermal, both concatenated and their outer product. Only samples that every input has are used.</source>
<translation>提供同批样品的第二个表格时，可并列比较两种传感器，如 Sentinel-2 和 Landsat。提供热红外光谱时，会尝试 VIS-NIR、热红外、两者拼接及其外积。只使用所有输入共有的样品。</translation>
</message>
<message>
<source>With a thickness and a density you also get tonnes, contained iron and a grade-tonnage curve. They are a surface estimate, not a resource.</source>
<translation>给出厚度和密度后，还可得到吨位、铁金属量和品位-吨位曲线。这些是地表估算，不是资源量。</translation>
</message>
<message>
<source>With pip: {command}</source>
<translation>使用 pip：{command}</translation>
</message>
<message>
<source>With the other limits kept, the nearest is {limit}.</source>
<translation>保持其他限值不变时，最接近的是 {limit}。</translation>
</message>
<message>
<source>With the scaling '{scaling}', the bands of {name} would be near {typical:.4g}, which is not reflectance. Set the right scaling; the choices are {choices}.</source>
<translation>按缩放方式 '{scaling}'，{name} 的波段值约为 {typical:.4g}，不是反射率。请设置正确的缩放方式；可选项为 {choices}。</translation>
</message>
<message>
<source>With the scaling {scaling}, {name} has a reflectance that no ground has: {cause}. Set the right scaling (--scaling), or export it again.</source>
<translation>按缩放方式 {scaling}，{name} 的反射率是任何地面都不会有的：{cause}。请设置正确的缩放方式（--scaling），或重新导出。</translation>
</message>
<message>
<source>With thermal spectra too, it also maps the mean outer product of the two domains, and the grade's correlation with each product of a VIS-NIR and a thermal band.</source>
<translation>如同时有热红外光谱，还会绘出两个谱域的平均外积，以及品位与每个 VIS-NIR 波段和热红外波段乘积的相关性。</translation>
</message>
<message>
<source>With {others} kept, the nearest is {limit}.</source>
<translation>保持 {others} 不变时，最接近的是 {limit}。</translation>
</message>
<message>
<source>Within the bounds</source>
<translation>在上下限内</translation>
</message>
<message>
<source>Within the error</source>
<translation>在误差范围内</translation>
</message>
<message>
<source>Within {size}</source>
<translation>相差 {size} 以内</translation>
</message>
<message>
<source>Without a map (--grade), blocks need assays at {fewest} places or more. {table} has fewer.</source>
<translation>没有品位图（--grade）时，估算块段至少需要 {fewest} 处的化验值。{table} 不足此数。</translation>
</message>
<message>
<source>Write the grade alone</source>
<translation>仅输出品位</translation>
</message>
<message>
<source>Writing the report</source>
<translation>正在生成报告</translation>
</message>
<message>
<source>Written where the scene has red, green and blue bands.</source>
<translation>影像含红、绿、蓝波段时输出。</translation>
</message>
<message>
<source>You also get the expected ore loss and dilution and, for mine-planning software, a DXF drawing and a table of centroids.</source>
<translation>还会给出预期矿石损失率和贫化率，以及供采矿设计软件使用的 DXF 图纸和中心点表。</translation>
</message>
<message>
<source>You can give the mine's whole table of assays. Those that the model learned from, and those older than the map, are left out. Every row comes out, with its error or the reason for none.</source>
<translation>可以提供矿山的完整化验表。模型已学习过的和早于品位图的化验值会被排除。每一行都会输出，附其误差或没有误差值的原因。</translation>
</message>
<message>
<source>You get the bias, the RMSE and the share of assays within the bounds, overall and by month, and at a cut-off the ore loss and dilution. The verdict allows for chance.</source>
<translation>给出总体及按月的偏差、RMSE 和落在上下限内的化验值比例；给定边界品位时，还给出矿石损失率和贫化率。结论已考虑偶然因素。</translation>
</message>
<message>
<source>Your own bands: the columns band, wavelength and response; or band, centre and fwhm; or wavelength and a column a band.</source>
<translation>自定义波段：含 band、wavelength 和 response 列；或 band、centre 和 fwhm 列；或 wavelength 列加每个波段一列。</translation>
</message>
<message>
<source>Your system's own packages are the best cure, and are named first. Inside QGIS, this tool can also download the missing ones into your QGIS profile. That needs no administrator and no restart, and changes none of QGIS's own packages.</source>
<translation>最好使用系统自带的软件包，因此会首先列出。在 QGIS 内，此工具也可将缺少的软件包下载到 QGIS 用户配置中，无需管理员权限或重启，也不会改动 QGIS 自带的软件包。</translation>
</message>
<message>
<source>Zeros are grades</source>
<translation>零是品位</translation>
</message>
<message>
<source>a copy of an earlier row</source>
<translation>与前面某行重复</translation>
</message>
<message>
<source>a file name that ends in {endings}</source>
<translation>以 {endings} 结尾的文件名</translation>
</message>
<message>
<source>a grade such as 30.5, or up to nine with spaces, such as 25 35</source>
<translation>一个品位（如 30.5），或以空格分隔的至多九个品位（如 25 35）</translation>
</message>
<message>
<source>a number</source>
<translation>数字</translation>
</message>
<message>
<source>a spectrum but no assay</source>
<translation>有光谱但无化验值</translation>
</message>
<message>
<source>a typical pixel has {value:.3g}</source>
<translation>典型像元为 {value:.3g}</translation>
</message>
<message>
<source>a whole number</source>
<translation>整数</translation>
</message>
<message>
<source>all</source>
<translation>全部</translation>
</message>
<message>
<source>already here</source>
<translation>已存在</translation>
</message>
<message>
<source>an assay but no spectrum</source>
<translation>有化验值但无光谱</translation>
</message>
<message>
<source>another number of values</source>
<translation>不同数量的值</translation>
</message>
<message>
<source>assayed at {measured:g}, but predicted at {predicted:.3g} from the other samples</source>
<translation>化验值为 {measured:g}，但由其他样品预测为 {predicted:.3g}</translation>
</message>
<message>
<source>at least one file or folder</source>
<translation>至少一个文件或文件夹</translation>
</message>
<message>
<source>auto takes smoothness where the sky's lines allow it, else the maximum emissivity.</source>
<translation>auto 在天空谱线允许时采用平滑度法，否则采用最大发射率法。</translation>
</message>
<message>
<source>bands</source>
<translation>个波段</translation>
</message>
<message>
<source>beyond the validated area</source>
<translation>超出验证区域</translation>
</message>
<message>
<source>bias {bias}, RMSE {rmse}</source>
<translation>偏差 {bias}，RMSE {rmse}</translation>
</message>
<message>
<source>blank</source>
<translation>空白</translation>
</message>
<message>
<source>cells</source>
<translation>个单元格</translation>
</message>
<message>
<source>cloud</source>
<translation>云</translation>
</message>
<message>
<source>columns</source>
<translation>列</translation>
</message>
<message>
<source>counts</source>
<translation>DN 值</translation>
</message>
<message>
<source>dates</source>
<translation>个日期</translation>
</message>
<message>
<source>degrees above the horizon, then clockwise from true north, such as 48 159</source>
<translation>高出地平线的度数，然后是自真北顺时针的度数，如 48 159</translation>
</message>
<message>
<source>error unknown</source>
<translation>误差未知</translation>
</message>
<message>
<source>excluded</source>
<translation>已排除</translation>
</message>
<message>
<source>extrapolated: among unlike ground</source>
<translation>外推：位于不相似的地面之间</translation>
</message>
<message>
<source>extrapolated: beyond the validated area</source>
<translation>外推：超出验证区域</translation>
</message>
<message>
<source>extrapolated: unlike the samples</source>
<translation>外推：与样品不相似</translation>
</message>
<message>
<source>failed</source>
<translation>失败</translation>
</message>
<message>
<source>far from assays</source>
<translation>远离化验点</translation>
</message>
<message>
<source>fetched</source>
<translation>已获取</translation>
</message>
<message>
<source>files</source>
<translation>个文件</translation>
</message>
<message>
<source>high grade</source>
<translation>高品位</translation>
</message>
<message>
<source>in the file</source>
<translation>（文件自带）</translation>
</message>
<message>
<source>irradiance</source>
<translation>辐照度</translation>
</message>
<message>
<source>it describes no spectral library</source>
<translation>其描述的不是光谱库</translation>
</message>
<message>
<source>it does not serve parts of files</source>
<translation>它不支持读取文件的局部</translation>
</message>
<message>
<source>it was cut short. The disk may be full.</source>
<translation>写入不完整。磁盘可能已满。</translation>
</message>
<message>
<source>its certificate is not trusted</source>
<translation>其证书不受信任</translation>
</message>
<message>
<source>its pages do not end; give a shorter span of dates</source>
<translation>其分页没有尽头；请缩短日期范围</translation>
</message>
<message>
<source>its position, {x:.8g}, {y:.8g}, is far from all the rest</source>
<translation>其位置 {x:.8g}, {y:.8g} 远离其余所有样品</translation>
</message>
<message>
<source>its reply was cut short, or is of another kind</source>
<translation>其响应不完整或类型不符</translation>
</message>
<message>
<source>its unit is '{own}', not {unit}</source>
<translation>其单位是 '{own}'，而非 {unit}</translation>
</message>
<message>
<source>km from side to side</source>
<translation>km 的跨度</translation>
</message>
<message>
<source>little mapped</source>
<translation>已制图部分很少</translation>
</message>
<message>
<source>low grade</source>
<translation>低品位</translation>
</message>
<message>
<source>mapped</source>
<translation>已制图</translation>
</message>
<message>
<source>medium grade</source>
<translation>中品位</translation>
</message>
<message>
<source>metal</source>
<translation>金属</translation>
</message>
<message>
<source>metres east and north, such as -60,200, each within 100 km</source>
<translation>向东和向北的米数，如 -60,200，各不超过 100 km</translation>
</message>
<message>
<source>near the cut-off</source>
<translation>接近边界品位</translation>
</message>
<message>
<source>needs a position on the model's site and date</source>
<translation>需要位于模型地点和日期的位置</translation>
</message>
<message>
<source>no answer in time</source>
<translation>响应超时</translation>
</message>
<message>
<source>no assay</source>
<translation>无化验值</translation>
</message>
<message>
<source>no better than contouring</source>
<translation>不优于插值</translation>
</message>
<message>
<source>no connection; check the network and the proxy</source>
<translation>无法连接；请检查网络和代理</translation>
</message>
<message>
<source>no data</source>
<translation>无数据</translation>
</message>
<message>
<source>no position</source>
<translation>无位置</translation>
</message>
<message>
<source>no step</source>
<translation>0 个步骤</translation>
</message>
<message>
<source>no tonnes</source>
<translation>无吨位</translation>
</message>
<message>
<source>not among the clearest</source>
<translation>不在最清晰之列</translation>
</message>
<message>
<source>not seen</source>
<translation>未观测到</translation>
</message>
<message>
<source>odd, to centre on the point, or a length such as 30m</source>
<translation>奇数（以便以该点为中心）或长度（如 30m）</translation>
</message>
<message>
<source>one of {options}</source>
<translation>{options} 之一</translation>
</message>
<message>
<source>ore</source>
<translation>矿石</translation>
</message>
<message>
<source>outside the map</source>
<translation>在品位图之外</translation>
</message>
<message>
<source>pixels</source>
<translation>个像元</translation>
</message>
<message>
<source>radiance</source>
<translation>辐亮度</translation>
</message>
<message>
<source>ranges in nm, each from low to high</source>
<translation>以 nm 为单位、各自从低到高的范围</translation>
</message>
<message>
<source>red / blue, uncalibrated</source>
<translation>红 / 蓝，未标定</translation>
</message>
<message>
<source>reflectance is missing</source>
<translation>缺少反射率</translation>
</message>
<message>
<source>rows</source>
<translation>行</translation>
</message>
<message>
<source>saturated</source>
<translation>饱和</translation>
</message>
<message>
<source>scenes</source>
<translation>景影像</translation>
</message>
<message>
<source>shadow</source>
<translation>阴影</translation>
</message>
<message>
<source>snow</source>
<translation>雪</translation>
</message>
<message>
<source>spectra alone</source>
<translation>仅光谱</translation>
</message>
<message>
<source>spectra and position</source>
<translation>光谱和位置</translation>
</message>
<message>
<source>surface estimate, not a resource</source>
<translation>地表估算，不是资源量</translation>
</message>
<message>
<source>suspect assay: 0 seems to stand for 'missing', as like ground assays higher</source>
<translation>可疑化验值：0 似乎表示“缺失”，因为相似地面的化验值更高</translation>
</message>
<message>
<source>suspect assay: {value:g} is far from the rest, which lie round {median:.3g}</source>
<translation>可疑化验值：{value:g} 远离其余值（约 {median:.3g}）</translation>
</message>
<message>
<source>switch off '{label}'</source>
<translation>关闭“{label}”</translation>
</message>
<message>
<source>taken before {date}</source>
<translation>取样早于 {date}</translation>
</message>
<message>
<source>the air's absorptions in its spectra</source>
<translation>其光谱中的大气吸收特征</translation>
</message>
<message>
<source>the area</source>
<translation>区域</translation>
</message>
<message>
<source>the cold blackbody</source>
<translation>冷黑体</translation>
</message>
<message>
<source>the file is no GeoTIFF or JPEG 2000 with one band and a CRS</source>
<translation>该文件不是带坐标参照系的单波段 GeoTIFF 或 JPEG 2000</translation>
</message>
<message>
<source>the gains in its IMD file</source>
<translation>其 IMD 文件中的增益</translation>
</message>
<message>
<source>the grade</source>
<translation>品位</translation>
</message>
<message>
<source>the ground that the samples cover</source>
<translation>样品覆盖的地面</translation>
</message>
<message>
<source>the map has no grade there</source>
<translation>品位图在该处没有品位</translation>
</message>
<message>
<source>the mine grid</source>
<translation>矿区坐标系</translation>
</message>
<message>
<source>the model</source>
<translation>模型</translation>
</message>
<message>
<source>the model learned from it</source>
<translation>已用于模型训练</translation>
</message>
<message>
<source>the model may have learned from it</source>
<translation>模型可能曾用它训练</translation>
</message>
<message>
<source>the plate</source>
<translation>金板</translation>
</message>
<message>
<source>the points</source>
<translation>点位</translation>
</message>
<message>
<source>the proxy does not let it through</source>
<translation>代理不予放行</translation>
</message>
<message>
<source>the warm blackbody</source>
<translation>热黑体</translation>
</message>
<message>
<source>their assays agree, and '{column}' names them alike</source>
<translation>其化验值一致，且“{column}”中的名称相似</translation>
</message>
<message>
<source>their assays are equal more often than rounding explains</source>
<translation>其化验值相等的频率超出舍入所能解释的范围</translation>
</message>
<message>
<source>their assays are equal, and '{column}' names them alike</source>
<translation>其化验值相等，且“{column}”中的名称相似</translation>
</message>
<message>
<source>their assays are equal, and their spectra nearly so</source>
<translation>其化验值相等，且光谱几乎相同</translation>
</message>
<message>
<source>their assays are equal, and they follow each other</source>
<translation>其化验值相等，且前后相连</translation>
</message>
<message>
<source>their names mark them as repeats</source>
<translation>其名称标明它们是重复样</translation>
</message>
<message>
<source>they are equal in the assay and in other columns</source>
<translation>它们的化验值和其他列都相等</translation>
</message>
<message>
<source>too cloudy</source>
<translation>云量过多</translation>
</message>
<message>
<source>too many redirects</source>
<translation>重定向次数过多</translation>
</message>
<message>
<source>true or false</source>
<translation>true 或 false</translation>
</message>
<message>
<source>two depths, the lesser first, such as 0,12</source>
<translation>两个深度，较小者在前，如 0,12</translation>
</message>
<message>
<source>uncertain</source>
<translation>不确定</translation>
</message>
<message>
<source>unknown</source>
<translation>未知</translation>
</message>
<message>
<source>unlike the model's samples</source>
<translation>与模型的样品不相似</translation>
</message>
<message>
<source>unusable</source>
<translation>不可用</translation>
</message>
<message>
<source>usable</source>
<translation>可用</translation>
</message>
<message>
<source>values</source>
<translation>个数值</translation>
</message>
<message>
<source>values of an unknown kind</source>
<translation>类型未知的数值</translation>
</message>
<message>
<source>vegetation</source>
<translation>植被</translation>
</message>
<message>
<source>waste</source>
<translation>废石</translation>
</message>
<message>
<source>water</source>
<translation>水体</translation>
</message>
<message>
<source>weak</source>
<translation>较弱</translation>
</message>
<message>
<source>{area} lies far from every sample. Check the CRS of both.</source>
<translation>{area} 远离所有样品。请检查两者的坐标参照系。</translation>
</message>
<message>
<source>{before} shows {first}, but {after} shows {second}. Compare two maps of one target, in one unit.</source>
<translation>{before} 显示的是 {first}，而 {after} 显示的是 {second}。请比较目标变量和单位相同的两幅图。</translation>
</message>
<message>
<source>{cause} Some dates may be missing; run again later.</source>
<translation>{cause} 可能缺少部分日期；请稍后再次运行。</translation>
</message>
<message>
<source>{code:g} in {name} is taken for no data.</source>
<translation>{name} 中的 {code:g} 被视为无数据。</translation>
</message>
<message>
<source>{count} assays are left out: they are over a month older than the map, which does not bear them out, so their ground may have been dug since.</source>
<translation>已排除 {count} 个化验值：它们比品位图早一个月以上，且与品位图不符，其所在地面此后可能已被采掘。</translation>
</message>
<message>
<source>{count} assays are suspect: see their list below.</source>
<translation>有 {count} 个化验值可疑：见下方列表。</translation>
</message>
<message>
<source>{count} features of {table} are no outlines, and are left out: {names}. Close any line that should be one.</source>
<translation>{table} 中有 {count} 个要素不是轮廓，已排除：{names}。本应是轮廓的线请予以闭合。</translation>
</message>
<message>
<source>{count} features of {table} cannot be read: {kinds}. Export them as polylines.</source>
<translation>{table} 中有 {count} 个要素无法读取：{kinds}。请将其导出为多段线。</translation>
</message>
<message>
<source>{count} of the {total} assays do not test the map: {reasons}.</source>
<translation>{total} 个化验值中有 {count} 个不参与检验品位图：{reasons}。</translation>
</message>
<message>
<source>{count} of {total} assays are dated far from the scene, by up to {days} days. The bench may have been mined in between; a scene nearer their date is safer.</source>
<translation>{total} 个化验值中有 {count} 个的日期与影像相差较远，最多 {days} 天。其间台阶可能已被开采；使用日期更接近的影像更稳妥。</translation>
</message>
<message>
<source>{count} of {total} dates of {sensor} have a stack. A date is fetched if at most {limit:g} % of the pit is hidden: under cloud or snow, or not seen. The clearest come first. Give this folder to the other tools as the scene.</source>
<translation>{sensor} 的 {total} 个日期中有 {count} 个已有多波段影像。采坑被遮挡（被云雪覆盖或未观测到）的部分不超过 {limit:g} % 时，才获取该日期。最清晰的排在最前。可将此文件夹作为影像交给其他工具。</translation>
</message>
<message>
<source>{count} points of {name} lie more than {distance} km from the site, so their ground is not fetched. Check their coordinates: rows {rows}.</source>
<translation>{name} 中有 {count} 个点距矿区超过 {distance} km，因此未获取其所在地面。请检查其坐标：第 {rows} 行。</translation>
</message>
<message>
<source>{count} rows are graded from their spectra alone, without a position.</source>
<translation>有 {count} 行仅按光谱计算品位，未使用位置。</translation>
</message>
<message>
<source>{count} rows of {table} have no date, so they are taken to be of {date}. If they are older or newer, give them a column named date.</source>
<translation>{table} 中有 {count} 行没有日期，因此被视为 {date} 的数据。若实际更早或更晚，请添加名为 date 的列。</translation>
</message>
<message>
<source>{count} samples aim at {aimed} of the {doubted} blocks that are in doubt. Once they are assayed, give them to 'blocks' with the map.</source>
<translation>{count} 个样品针对 {doubted} 个存疑块段中的 {aimed} 个。化验完成后，请将它们与品位图一起提供给“blocks”。</translation>
</message>
<message>
<source>{count} samples went through the recipe '{recipe}', with the fusion '{fusion}'. The result has {columns} columns, and {components} principal components.</source>
<translation>{count} 个样品经预处理方案 '{recipe}' 处理，融合方式为 '{fusion}'。结果有 {columns} 列、{components} 个主成分。</translation>
</message>
<message>
<source>{count} samples, at least {spacing:g} m apart, should raise the share of the clear ground that resembles a sample from {before:.0%} to about {after:.0%}.</source>
<translation>{count} 个间距不小于 {spacing:g} m 的样品，预计可将有效地面中与样品相似的比例从 {before:.0%} 提高到约 {after:.0%}。</translation>
</message>
<message>
<source>{destination} is a layer inside a database. Save to a file of its own, and drag that into the database afterwards.</source>
<translation>{destination} 是数据库中的图层。请先保存为单独的文件，再将其拖入数据库。</translation>
</message>
<message>
<source>{domain}: before and after</source>
<translation>{domain}：处理前后</translation>
</message>
<message>
<source>{domain}: no spectrum, or too wide a gap</source>
<translation>{domain}：无光谱或缺口过宽</translation>
</message>
<message>
<source>{first} and {second} are both of {label}. Give one map of each grade (--grade).</source>
<translation>{first} 和 {second} 都是 {label} 的品位图。每种品位请只提供一幅图（--grade）。</translation>
</message>
<message>
<source>{first} and {second} have no ground on which both have a grade. Check that they are maps of one site.</source>
<translation>{first} 和 {second} 没有两者都有品位的地面。请确认它们是同一矿区的图。</translation>
</message>
<message>
<source>{items} and {count} more</source>
<translation>{items} 及另外 {count} 项</translation>
</message>
<message>
<source>{key} is missing</source>
<translation>缺少 {key}</translation>
</message>
<message>
<source>{label} (if skipped, saved beside the main output)</source>
<translation>{label}（若跳过，则保存在主输出旁）</translation>
</message>
<message>
<source>{label} ({option}) is '{value}', but must be {expected}.</source>
<translation>{label}（{option}）为“{value}”，但必须是{expected}。</translation>
</message>
<message>
<source>{label} ({option}) is required.</source>
<translation>{label}（{option}）为必填项。</translation>
</message>
<message>
<source>{label} at the surface</source>
<translation>地表 {label}</translation>
</message>
<message>
<source>{learner} did best with {first} and {second} nodes (RMSE {rmse:.3g}). Give them to 'train' as the hidden layers (--hidden-sizes), with that learner. The best of many tries flatters itself a little.</source>
<translation>{learner} 在节点数为 {first} 和 {second} 时表现最佳（RMSE {rmse:.3g}）。请在 'train' 中选用该算法，并将其设为隐藏层（--hidden-sizes）。多次尝试中的最佳结果会略偏乐观。</translation>
</message>
<message>
<source>{learner} takes {layers} hidden-layer sizes (--hidden-sizes), not {given}.</source>
<translation>{learner} 需要 {layers} 个隐藏层节点数（--hidden-sizes），而不是 {given} 个。</translation>
</message>
<message>
<source>{limit} lies far from the sources, which run from {low:.4g} to {high:.4g}. Check its unit.</source>
<translation>{limit} 与矿源的品位范围（{low:.4g} 至 {high:.4g}）相差很远。请检查其单位。</translation>
</message>
<message>
<source>{name} (simulated)</source>
<translation>{name}（模拟）</translation>
</message>
<message>
<source>{name} cannot be read as a raster: it is truncated, damaged or of another kind. Download or export it again. (GDAL: {cause:.200})</source>
<translation>无法将 {name} 读取为栅格：文件不完整、已损坏或类型不符。请重新下载或导出。（GDAL：{cause:.200}）</translation>
</message>
<message>
<source>{name} comes from Copernicus Browser, whose scaling is {own} and not {given}. Leave the scaling (--scaling) unset.</source>
<translation>{name} 来自 Copernicus Browser，其缩放方式是 {own} 而非 {given}。请不要设置缩放方式（--scaling）。</translation>
</message>
<message>
<source>{name} comes from a weak model. Check any decision by assays.</source>
<translation>{name} 来自较弱的模型。任何决定都请用化验核实。</translation>
</message>
<message>
<source>{name} comes from an unusable model. Base no decision on it.</source>
<translation>{name} 来自不可用的模型。请勿据此决策。</translation>
</message>
<message>
<source>{name} could not be written whole; most likely the disk is full. Free some space, or write to another disk.</source>
<translation>{name} 未能完整写入；很可能是磁盘已满。请释放空间，或写入其他磁盘。</translation>
</message>
<message>
<source>{name} could not be written whole; the disk may be full. ({cause:.150})</source>
<translation>{name} 未能完整写入；磁盘可能已满。（{cause:.150}）</translation>
</message>
<message>
<source>{name} describes itself in a way that this version cannot read, so it is taken for another program's map, with no verdict. Make it again with this version.</source>
<translation>本版本无法读取 {name} 的自述信息，因此将其视为其他程序的品位图，没有评定结论。请用本版本重新生成。</translation>
</message>
<message>
<source>{name} differs from the assays by an RMSE of {rmse:.3g}.</source>
<translation>{name} 与化验值之间的 RMSE 为 {rmse:.3g}。</translation>
</message>
<message>
<source>{name} does not cover the same ground, in the same CRS, as the other bands. Clip them all alike, or use the product as it was downloaded.</source>
<translation>{name} 的覆盖范围或坐标参照系与其他波段不同。请以相同方式裁剪所有波段，或使用下载的原始产品。</translation>
</message>
<message>
<source>{name} does not name its {count} bands. List them in order (--band-order), such as B02,B03,B04,B08 or blue,green,red,nir; or give their wavelengths (--wavelengths), a sensor (--sensor) that delivers just so many in one file, or the whole product.</source>
<translation>{name} 的 {count} 个波段没有名称。请按顺序列出（--band-order），如 B02,B03,B04,B08 或 blue,green,red,nir；或提供其波长（--wavelengths）、单个文件中恰有这么多波段的传感器（--sensor），或完整产品。</translation>
</message>
<message>
<source>{name} does not say what it measures. Put the grade in the file's name, as in pit_SiO2.tif, and set a limit on it (--limits).</source>
<translation>{name} 未注明所测的成分。请在文件名中加入品位名称，如 pit_SiO2.tif，并为其设置限值（--limits）。</translation>
</message>
<message>
<source>{name} does not say which assays it was made from. Any of those would flatter it, so give only others, or the first day that counts (--since).</source>
<translation>{name} 未注明由哪些化验值制成。用这些化验值评估会使结果偏乐观，因此请只提供其他化验值，或给出计入的起始日（--since）。</translation>
</message>
<message>
<source>{name} does not state its error, so nothing can be called certain. Give its RMSE (--rmse).</source>
<translation>{name} 未注明误差，因此无法作出确定的判断。请提供其 RMSE（--rmse）。</translation>
</message>
<message>
<source>{name} does not state where the sun stood, which the DEM (--dem) needs. Give its elevation and azimuth (--sun) from the scene's metadata, such as 48 159.</source>
<translation>{name} 未注明太阳位置，而 DEM（--dem）需要此信息。请根据影像元数据给出太阳高度角和方位角（--sun），如 48 159。</translation>
</message>
<message>
<source>{name} fits the assays so well that it may have been made from them, so its error is taken for {error:.3g}, that of contouring them. Give its RMSE (--rmse).</source>
<translation>{name} 与化验值过于吻合，可能正是由它们制成的，因此其误差取化验值插值的误差 {error:.3g}。请给出其 RMSE（--rmse）。</translation>
</message>
<message>
<source>{name} gives iron in %, yet none above 1. If these are fractions, name the assays' column '{label} (fraction)' and make the map again.</source>
<translation>{name} 以 % 给出铁品位，却没有大于 1 的值。若这些是小数，请将化验列命名为 '{label} (fraction)' 并重新制图。</translation>
</message>
<message>
<source>{name} has a quotation mark that is never closed.</source>
<translation>{name} 中有未闭合的引号。</translation>
</message>
<message>
<source>{name} has a second header, with other columns or units. Give all its rows under one.</source>
<translation>{name} 有第二个表头，其列或单位不同。请将所有行置于同一表头之下。</translation>
</message>
<message>
<source>{name} has changed since QGIS opened it. Remove the layer, and add it again.</source>
<translation>{name} 在 QGIS 打开之后已被修改。请移除该图层并重新添加。</translation>
</message>
<message>
<source>{name} has more than {limit} {what}, which is the limit. Split it, or keep only what the job needs.</source>
<translation>{name} 超过了 {limit} {what}的上限。请拆分，或只保留所需部分。</translation>
</message>
<message>
<source>{name} has no CRS or no position on the map. Assign them in QGIS, or export it again with its georeferencing.</source>
<translation>{name} 没有坐标参照系或地理位置。请在 QGIS 中指定，或连同地理配准信息重新导出。</translation>
</message>
<message>
<source>{name} has no CRS or position. Assign them in QGIS.</source>
<translation>{name} 没有坐标参照系或位置。请在 QGIS 中指定。</translation>
</message>
<message>
<source>{name} has no band files, named like B04.tif, _B04_10m.jp2 or _SR_B4.TIF. Give a whole product, a folder with a file a band, or a multi-band raster.</source>
<translation>{name} 中没有名称类似 B04.tif、_B04_10m.jp2 或 _SR_B4.TIF 的波段文件。请提供完整产品、每个波段一个文件的文件夹，或多波段栅格。</translation>
</message>
<message>
<source>{name} has no features. Check its selection and filter.</source>
<translation>{name} 没有要素。请检查其选择和过滤条件。</translation>
</message>
<message>
<source>{name} has no graded ground that is {width:g} m wide. Check the width (--min-width), and any area (--area).</source>
<translation>{name} 中没有宽达 {width:g} m 的有品位地面。请检查宽度（--min-width）和区域（--area，如有）。</translation>
</message>
<message>
<source>{name} has no limit (--limits), so it plays no part in the calls.</source>
<translation>{name} 没有限值（--limits），因此不参与判定。</translation>
</message>
<message>
<source>{name} has no pixel with a grade.</source>
<translation>{name} 没有带品位的像元。</translation>
</message>
<message>
<source>{name} has no place on the Earth. Check its coordinates and its CRS (--crs). For a mine's own grid, give control points (--local-grid).</source>
<translation>{name} 无法在地球上定位。请检查其坐标和坐标参照系（--crs）。若为矿区独立坐标系，请给出控制点（--local-grid）。</translation>
</message>
<message>
<source>{name} has no rows of data under a header.</source>
<translation>{name} 的表头下没有数据行。</translation>
</message>
<message>
<source>{name} has several sheets. Only '{sheet}' was read.</source>
<translation>{name} 有多个工作表。只读取了“{sheet}”。</translation>
</message>
<message>
<source>{name} has the band {band}, which only Level-1 products have, so it is not corrected for the atmosphere. Download the Level-2 product. If you have corrected it, skip that band with a dash (--band-order), or move its file away.</source>
<translation>{name} 含有仅 1 级产品才有的波段 {band}，因此未经大气校正。请下载 2 级产品。若您已自行校正，请用短横线跳过该波段（--band-order），或移走其文件。</translation>
</message>
<message>
<source>{name} holds no bands of reflectance.</source>
<translation>{name} 不含反射率波段。</translation>
</message>
<message>
<source>{name} holds numbers from {low:.6g} to {high:.6g}, and does not say how they become reflectance. Set the scaling (--scaling) to one of: {choices}. {advice}Radiance and raw counts cannot be used.</source>
<translation>{name} 的数值为 {low:.6g} 到 {high:.6g}，且未注明如何换算为反射率。请将缩放方式（--scaling）设为以下之一：{choices}。{advice}不能使用辐亮度和原始 DN 值。</translation>
</message>
<message>
<source>{name} holds radiance or raw counts, to judge by {evidence}. They change with the sun and the air. Order the product of surface reflectance, or correct this one first.</source>
<translation>根据{evidence}判断，{name} 存储的是辐亮度或原始 DN 值。这些值随光照和大气而变化。请订购地表反射率产品，或先校正此产品。</translation>
</message>
<message>
<source>{name} holds the layers {layers}. Name one, as in '{name}|layername=NAME'.</source>
<translation>{name} 包含图层 {layers}。请指定一个，如 '{name}|layername=NAME'。</translation>
</message>
<message>
<source>{name} is a Level-1 product ({level}), not corrected for the atmosphere. Download its Level-2 product, of surface reflectance.</source>
<translation>{name} 是 Level-1 产品（{level}），未经大气校正。请下载对应的 Level-2 地表反射率产品。</translation>
</message>
<message>
<source>{name} is a composite of dates with different suns. Prepare it again, with the DEM (--dem).</source>
<translation>{name} 由太阳位置不同的多个日期合成。请使用 DEM（--dem）重新制备。</translation>
</message>
<message>
<source>{name} is a picture or a status raster, and holds no grades. Give the grade map.</source>
<translation>{name} 是图片或状态栅格，不含品位。请提供品位图。</translation>
</message>
<message>
<source>{name} is damaged, or is not a TFE Mapper model ({cause:.120}). Copy it again, or train it anew.</source>
<translation>{name} 已损坏，或不是 TFE Mapper 模型（{cause:.120}）。请重新复制或重新训练。</translation>
</message>
<message>
<source>{name} is damaged: its excluded ground cannot be read. Make it again.</source>
<translation>{name} 已损坏：无法读取其排除的地面。请重新生成。</translation>
</message>
<message>
<source>{name} is left out: it has {contrast:.2g} times the contrast of {other}, which is more than light and weather explain. One of them is hazy, or on another scale.</source>
<translation>{name} 已排除：其对比度是 {other} 的 {contrast:.2g} 倍，超出光照和天气所能解释的范围。其中一景有雾霾，或数值缩放不同。</translation>
</message>
<message>
<source>{name} is missing</source>
<translation>缺少 {name}</translation>
</message>
<message>
<source>{name} is not a layer or a readable table.</source>
<translation>{name} 不是图层或可读取的表格。</translation>
</message>
<message>
<source>{name} is not a raster file. Download or export it first.</source>
<translation>{name} 不是栅格文件。请先下载或导出。</translation>
</message>
<message>
<source>{name} is not a readable table ({cause}). Save it as CSV, .xlsx or GeoPackage.</source>
<translation>{name} 不是可读取的表格（{cause}）。请另存为 CSV、.xlsx 或 GeoPackage。</translation>
</message>
<message>
<source>{name} is not a readable table: {cause}.</source>
<translation>{name} 不是可读取的表格：{cause}。</translation>
</message>
<message>
<source>{name} is not a readable workbook: {cause}.</source>
<translation>{name} 不是可读取的工作簿：{cause}。</translation>
</message>
<message>
<source>{name} is not stated to be in %, ppm, g/t or ppb, so no contained metal is given.</source>
<translation>{name} 未注明单位为 %、ppm、g/t 或 ppb，因此不给出金属量。</translation>
</message>
<message>
<source>{name} is not text. Save it as UTF-8 CSV.</source>
<translation>{name} 不是文本。请另存为 UTF-8 CSV。</translation>
</message>
<message>
<source>{name} is of another date or scene than the model's ({dates}), and its brightness was not matched. Slight haze or wet ground can shift every grade beyond its bounds.</source>
<translation>{name} 与模型的日期或影像（{dates}）不同，且未匹配亮度。轻微雾霾或地面潮湿就可能使所有品位超出上下限。</translation>
</message>
<message>
<source>{name} is of another date or scene than the model's ({dates}). Matching its brightness takes {fewest} of the model's samples, and only {count} lie clear in it. Give a scene that shows them, train a model on this one, or take it as it stands, with bounds that may not hold (--no-match-brightness).</source>
<translation>{name} 与模型的日期或影像（{dates}）不同。匹配其亮度需要 {fewest} 个模型样品，而其中只有 {count} 个清晰。请提供能显示它们的影像、用此影像训练模型，或按原样使用但上下限可能不成立（--no-match-brightness）。</translation>
</message>
<message>
<source>{name} is of the model's date, so its brightness is not matched.</source>
<translation>{name} 与模型日期相同，因此不匹配其亮度。</translation>
</message>
<message>
<source>{name} is parted from the assays that it was made from, so its gaps are less sure, and new assays cannot be told from its own. Copy the file ending in {ending}, which was written with it, into its folder; or give the whole table that it was made from (--points).</source>
<translation>{name} 已与制图所用的化验数据分离，因此其空白处更不确定，也无法区分新化验与其自身的化验。请将与其一同写出、以 {ending} 结尾的文件复制到其文件夹；或提供制图所用的完整表格（--points）。</translation>
</message>
<message>
<source>{name} is slow to read in place. Unpack it to save time.</source>
<translation>直接读取 {name} 较慢。解压后可节省时间。</translation>
</message>
<message>
<source>{name} is truncated, damaged or not Level-2 metadata ({cause:.100}). Download the product again.</source>
<translation>{name} 不完整、已损坏或不是 Level-2 元数据（{cause:.100}）。请重新下载产品。</translation>
</message>
<message>
<source>{name} is {sensor}, but the sensor (--sensor) is set to {given}.</source>
<translation>{name} 是 {sensor}，但传感器（--sensor）设为 {given}。</translation>
</message>
<message>
<source>{name} lacks the covariate '{covariate}', which the model needs. Give a scene a raster of that name (--covariates), or a table such a column.</source>
<translation>{name} 缺少模型所需的协变量“{covariate}”。对于影像，请提供同名栅格（--covariates）；对于表格，请添加同名列。</translation>
</message>
<message>
<source>{name} lacks {missing}, which the model needs: no band is known to have that centre and width, or that name. Its bands are: {found}. State their wavelengths (--wavelengths) if they are unknown, supply what is missing, or train a model on the bands that it has.</source>
<translation>{name} 缺少模型所需的 {missing}：没有已知具有该中心波长和宽度或该名称的波段。其波段为：{found}。如波长未知，请指定波长（--wavelengths）；也可补齐缺少的波段，或用现有波段训练模型。</translation>
</message>
<message>
<source>{name} may be on another offset than the model: {given} of {count} places resemble its samples, and {mended} would with {change:+.1f} in every band. Check the scaling (--scaling) of both; Sentinel-2 stacks often keep an offset of 1000.</source>
<translation>{name} 的偏移可能与模型不同：{count} 处中有 {given} 处与其样品相似，而每个波段 {change:+.1f} 后将有 {mended} 处相似。请检查两者的缩放（--scaling）；Sentinel-2 波段堆栈常保留 1000 的偏移。</translation>
</message>
<message>
<source>{name} reads about {mapped:.3g} where the assays are about {assayed:.3g}, so their units differ. Give the assays in the map's unit.</source>
<translation>{name} 的读数约为 {mapped:.3g}，而同处的化验值约为 {assayed:.3g}，可见两者单位不同。请按品位图的单位提供化验值。</translation>
</message>
<message>
<source>{name} shares too little clear ground with the other scenes for its brightness to be matched, so it is taken as it stands.</source>
<translation>{name} 与其他影像共有的清晰地面太少，无法匹配亮度，因此按原样使用。</translation>
</message>
<message>
<source>{name} shows no clear ground here: {shares}. Choose another date or area, or switch off a mask.</source>
<translation>{name} 在此处没有有效地面：{shares}。请另选日期或区域，或关闭某个掩膜。</translation>
</message>
<message>
<source>{name} shows {label}, but the assay column (--target) is '{column}'.</source>
<translation>{name} 显示的是 {label}，但化验值列（--target）为 '{column}'。</translation>
</message>
<message>
<source>{name} states its own error, which is used.</source>
<translation>{name} 自带误差，已采用该值。</translation>
</message>
<message>
<source>{name} states its own scaling, so {given} is not used.</source>
<translation>{name} 自带缩放方式，因此不使用 {given}。</translation>
</message>
<message>
<source>{name} states no sun (--sun), so the DEM gives only the slopes.</source>
<translation>{name} 未注明太阳位置（--sun），因此 DEM 仅用于计算坡度。</translation>
</message>
<message>
<source>{name} states no unit. Its grades are taken for percent.</source>
<translation>{name} 未注明单位。其品位按百分数处理。</translation>
</message>
<message>
<source>{name} states the band {band}, which {sensor} does not have. Leave the sensor (--sensor) unset, so that the wavelengths are used.</source>
<translation>{name} 标明了波段 {band}，但 {sensor} 没有该波段。请不要设置传感器（--sensor），以便使用波长。</translation>
</message>
<message>
<source>{name} was left out. {cause}</source>
<translation>{name} 已排除。{cause}</translation>
</message>
<message>
<source>{name} was not made by TFE Mapper.</source>
<translation>{name} 不是由 TFE Mapper 生成的。</translation>
</message>
<message>
<source>{name} was prepared with a DEM, and is not corrected again.</source>
<translation>{name} 制备时已使用 DEM，不再重复校正。</translation>
</message>
<message>
<source>{name} was saved by a newer TFE Mapper (format {version}; this one reads up to {known}). Upgrade TFE Mapper.</source>
<translation>{name} 由较新版本的 TFE Mapper 保存（格式 {version}；当前版本最高支持 {known}）。请升级 TFE Mapper。</translation>
</message>
<message>
<source>{name} would have too many columns for a layer. Save it as CSV.</source>
<translation>{name} 的列数过多，无法存为图层。请保存为 CSV。</translation>
</message>
<message>
<source>{number} percentage points</source>
<translation>{number} 个百分点</translation>
</message>
<message>
<source>{one} ({sensor}) and {other} ({other_sensor}) have different bands, so they cannot fill each other's holes. Give the scenes of one sensor.</source>
<translation>{one}（{sensor}）与 {other}（{other_sensor}）的波段不同，无法互相填补空缺。请提供同一传感器的影像。</translation>
</message>
<message>
<source>{one} and {other} lie far apart. Give the scenes of one site, and check their CRSs.</source>
<translation>{one} 与 {other} 相距很远。请提供同一矿区的影像，并检查其坐标参照系。</translation>
</message>
<message>
<source>{package} is missing.</source>
<translation>缺少 {package}。</translation>
</message>
<message>
<source>{package} is there but does not load ({cause}). Reinstall it.</source>
<translation>{package} 已安装但无法加载（{cause}）。请重新安装。</translation>
</message>
<message>
<source>{package} {version} is older than {oldest}. Update it, or QGIS.</source>
<translation>{package} {version} 低于 {oldest}。请更新该软件包或 QGIS。</translation>
</message>
<message>
<source>{path} does not exist.</source>
<translation>{path} 不存在。</translation>
</message>
<message>
<source>{path} holds the layers {layers}, which writing it would destroy. Choose another file.</source>
<translation>{path} 包含图层 {layers}，写入会将其销毁。请选择其他文件。</translation>
</message>
<message>
<source>{path} is a folder. Give a file name.</source>
<translation>{path} 是文件夹。请指定文件名。</translation>
</message>
<message>
<source>{path} is open in a program. Close it there (in QGIS, remove its layer), or choose another name for the output.</source>
<translation>{path} 正被某个程序打开。请将其关闭（在 QGIS 中则移除其图层），或为输出另选名称。</translation>
</message>
<message>
<source>{path} is read-only. Make it writable, or choose another name for the output.</source>
<translation>{path} 为只读。请将其设为可写，或为输出另选名称。</translation>
</message>
<message>
<source>{percent:.0f} % of {band} is above {ceiling:g}</source>
<translation>{band} 有 {percent:.0f} % 高于 {ceiling:g}</translation>
</message>
<message>
<source>{percent:.0f} % of {band} is negative, as if an offset had been taken off twice</source>
<translation>{band} 有 {percent:.0f} % 为负值，似乎偏移被减去了两次</translation>
</message>
<message>
<source>{quantity} against {target}, over {count} samples. The best ranges are shaded, and the threshold is dashed.</source>
<translation>{quantity}与 {target} 的关系，基于 {count} 个样品。阴影为最佳范围，虚线为阈值。</translation>
</message>
<message>
<source>{reason}; it counts by its position</source>
<translation>{reason}；按其位置计入</translation>
</message>
<message>
<source>{refusal} The report, {report}, has the evidence. No map or model was written: any that bears its name is an earlier run's.</source>
<translation>{refusal} 证据见报告 {report}。未写入地图或模型：同名文件来自先前的运行。</translation>
</message>
<message>
<source>{rows} rows are taken for replicates of {count} samples, since {reasons}. Each sample's rows share a fold: {sets}. If they are different samples, check for copied assays.</source>
<translation>有 {rows} 行被视为 {count} 个样品的重复，因为{reasons}。每个样品的各行属于同一折：{sets}。若它们是不同的样品，请检查是否有被复制的化验值。</translation>
</message>
<message>
<source>{share:.0f} % of the area is graded, with bounds that the validation speaks for.</source>
<translation>区域的 {share:.0f} % 有品位，其上下限有验证支持。</translation>
</message>
<message>
<source>{share:.0f} % of the graded ground lies in no polygon, since it is too narrow or too scattered for this width.</source>
<translation>有品位的地面中有 {share:.0f} % 不在任何多边形内，因为按此宽度它们太窄或太分散。</translation>
</message>
<message>
<source>{share} within the bounds</source>
<translation>{share} 在上下限内</translation>
</message>
<message>
<source>{table} does not say what its mean_grade measures. It is taken for {name}.</source>
<translation>{table} 未注明其 mean_grade 是何种品位。现视为 {name}。</translation>
</message>
<message>
<source>{table} does not say which CRS its coordinates are in. Set the CRS (--crs), such as EPSG:32651, or add a 'crs' column. For a mine's own grid, give control points (--local-grid).</source>
<translation>{table} 未注明坐标的参照系。请设置坐标参照系（--crs），如 EPSG:32651，或添加 'crs' 列。若为矿区独立坐标系，请给出控制点（--local-grid）。</translation>
</message>
<message>
<source>{table} does not say which CRS its map coordinates are in. Add a 'crs' column, with a code such as EPSG:32651.</source>
<translation>{table} 未注明其地图坐标的参照系。请添加 'crs' 列，填写 EPSG:32651 之类的代码。</translation>
</message>
<message>
<source>{table} has an unreadable geometry: {cause}</source>
<translation>{table} 含有无法读取的几何图形：{cause}</translation>
</message>
<message>
<source>{table} has been shifted before. This shift (--shift) replaces that one, and counts from the coordinates first given.</source>
<translation>{table} 已平移过。此平移（--shift）取代原平移，并从最初给出的坐标算起。</translation>
</message>
<message>
<source>{table} has both bands ({bands}) and columns headed like wavelengths ({spectrum}). List the columns to use (--bands), or choose the spectra (--fusion visnir).</source>
<translation>{table} 既有波段（{bands}），又有表头形似波长的列（{spectrum}）。请列出要使用的列（--bands），或选择光谱（--fusion visnir）。</translation>
</message>
<message>
<source>{table} has duplicate ids, so its rows cannot be matched: {ids}. Keep one row for each sample.</source>
<translation>{table} 有重复编号，无法匹配各行：{ids}。每个样品请只保留一行。</translation>
</message>
<message>
<source>{table} has duplicate ids: {ids}. All their rows are kept; check that they are not copies.</source>
<translation>{table} 有重复编号：{ids}。这些行已全部保留；请确认它们不是副本。</translation>
</message>
<message>
<source>{table} has no CRS. Assign it one in QGIS. For a mine's own grid, give control points (--local-grid).</source>
<translation>{table} 没有坐标参照系。请在 QGIS 中指定。若为矿区独立坐标系，请给出控制点（--local-grid）。</translation>
</message>
<message>
<source>{table} has no band or wavelength columns with values. Run 'extract' first, name the columns as B02, SR_B2 or blue, or list them (--bands). Its columns are: {columns}.</source>
<translation>{table} 没有含数值的波段列或波长列。请先运行 'extract'，或将列命名为 B02、SR_B2 或 blue 等，或列出这些列（--bands）。现有列为：{columns}。</translation>
</message>
<message>
<source>{table} has no column 'tonnes'. Add one or, for graded blocks, grade them again with a thickness and a density. Its columns are: {columns}.</source>
<translation>{table} 没有 'tonnes' 列。请添加该列；若为已估品位的块段，请给出厚度和密度重新估算。现有列为：{columns}。</translation>
</message>
<message>
<source>{table} has no column '{name}'. Its columns are: {columns}.</source>
<translation>{table} 没有“{name}”列。现有列为：{columns}。</translation>
</message>
<message>
<source>{table} has no column for {name}.</source>
<translation>{table} 没有与 {name} 对应的列。</translation>
</message>
<message>
<source>{table} has no column of sample names. Name one 'id'. Its columns are: {columns}.</source>
<translation>{table} 没有样品名称列。请将一列命名为 'id'。现有列为：{columns}。</translation>
</message>
<message>
<source>{table} has no columns p_ore and doubt. Give the output of 'blocks'.</source>
<translation>{table} 没有 p_ore 和 doubt 列。请提供 'blocks'的输出。</translation>
</message>
<message>
<source>{table} has no coordinates. Name the columns of east (--x-column) and north (--y-column), or give the collars of its holes (--collars). Its columns are: {columns}.</source>
<translation>{table} 没有坐标。请指定东坐标列（--x-column）和北坐标列（--y-column），或给出各孔的孔口（--collars）。现有列为：{columns}。</translation>
</message>
<message>
<source>{table} has no row for {ids}.</source>
<translation>{table} 中没有 {ids} 对应的行。</translation>
</message>
<message>
<source>{table} has no row with both a position and a grade in '{column}'.</source>
<translation>{table} 中没有既有位置又在 '{column}' 列有品位的行。</translation>
</message>
<message>
<source>{table} has several costs: {columns}. Name the one to use (--cost).</source>
<translation>{table} 有多个成本列：{columns}。请指定要使用的列（--cost）。</translation>
</message>
<message>
<source>{table} has several pairs of coordinates: {pairs}. Name the columns of east (--x-column) and north (--y-column).</source>
<translation>{table} 有多对坐标：{pairs}。请指定东坐标列（--x-column）和北坐标列（--y-column）。</translation>
</message>
<message>
<source>{table} has several rows for {ids}. They were averaged.</source>
<translation>{table} 中 {ids} 有多行，已取平均值。</translation>
</message>
<message>
<source>{table} has too few exact assays: {count}, where at least {fewest} are needed. The other {limits} are only limits, which cannot show how far the grade varies. Have more samples assayed by a method with a wider range.</source>
<translation>{table} 的精确化验值太少：{count} 个，至少需要 {fewest} 个。其余 {limits} 个只是界限值，无法显示品位的变化幅度。请用量程更宽的方法化验更多样品。</translation>
</message>
<message>
<source>{table} has too few usable samples: {count}, where at least {fewest} are needed. Replicates, and rows that share a pixel, count once.</source>
<translation>{table} 的可用样品太少：{count} 个，至少需要 {fewest} 个。重复样及同一像元的行只计一次。</translation>
</message>
<message>
<source>{table} has two columns for {wavelengths} nm. Keep one of each.</source>
<translation>{table} 中 {wavelengths} nm 有两列。请各保留一列。</translation>
</message>
<message>
<source>{table} has two columns named '{name}'. Rename one.</source>
<translation>{table} 有两列都名为“{name}”。请重命名其中一列。</translation>
</message>
<message>
<source>{table} has {rows} intervals of {holes} holes. Each hole counts by its mean from {start:g} to {end:g}, weighted by length.</source>
<translation>{table} 含 {holes} 个孔的 {rows} 个样段。每个孔按 {start:g} 至 {end:g} 的长度加权平均值计。</translation>
</message>
<message>
<source>{table} has {rows} intervals of {holes} holes. Each hole counts by its top interval. For a composite, give depths (--depth) where the scene is read.</source>
<translation>{table} 含 {holes} 个孔的 {rows} 个样段。每个孔按最上部样段计。如需组合样，请在读取影像的步骤中给出深度（--depth）。</translation>
</message>
<message>
<source>{table} holds no polygons or closed lines.</source>
<translation>{table} 不含多边形或闭合线。</translation>
</message>
<message>
<source>{table} holds no polygons or lines to exclude.</source>
<translation>{table} 不含可排除的多边形或线。</translation>
</message>
<message>
<source>{table} holds no spectra. It needs a column a wavelength, headed such as 350 or '350 nm'; 'import-spectra' makes one. Its columns are: {columns}.</source>
<translation>{table} 不含光谱。需要每个波长一列，列名如 350 或 '350 nm'；可用“import-spectra”生成。现有列为：{columns}。</translation>
</message>
<message>
<source>{table} holds {quantity}, which was converted to reflectance.</source>
<translation>{table} 包含 {quantity}，已换算为反射率。</translation>
</message>
<message>
<source>{table} is labelled {quantity}, but values around {level:.3g} do not fit that. Correct the label, or export reflectance.</source>
<translation>{table} 标注为 {quantity}，但 {level:.3g} 左右的数值与之不符。请更正标注，或导出反射率。</translation>
</message>
<message>
<source>{table} is of {sensors}, by its 'sensor' column and the sensor given. A model takes one sensor's bands.</source>
<translation>根据其 'sensor' 列和指定的传感器，{table} 涉及 {sensors}。一个模型只接受一种传感器的波段。</translation>
</message>
<message>
<source>{table} is taken to be in map coordinates, not in the mine grid.</source>
<translation>{table} 被视为采用地图坐标，而非矿区坐标系。</translation>
</message>
<message>
<source>{table} is taken to be in the mine grid.</source>
<translation>{table} 被视为采用矿区坐标系。</translation>
</message>
<message>
<source>{table} lists {names} among its inputs, but has no such column.</source>
<translation>{table} 将 {names} 列为输入，但没有相应的列。</translation>
</message>
<message>
<source>{table} must give each control point twice: in the mine grid, as local_x and local_y, and on the map, as x, y and crs. Its columns are: {columns}.</source>
<translation>{table} 须对每个控制点给出两套坐标：矿区坐标系中的 local_x 和 local_y，以及地图上的 x、y 和 crs。现有列为：{columns}。</translation>
</message>
<message>
<source>{table} needs the columns band, wavelength and response; or band, centre and fwhm; or wavelength and a column a band, for at most {most} bands. Its columns are: {columns}.</source>
<translation>{table} 需要 band、wavelength 和 response 列；或 band、centre 和 fwhm 列；或 wavelength 列加每个波段一列，最多 {most} 个波段。现有列为：{columns}。</translation>
</message>
<message>
<source>{table} needs two or more control points, apart.</source>
<translation>{table} 需要两个或更多互不重合的控制点。</translation>
</message>
<message>
<source>{table} says that it holds {stated}, but the thermal quantity (--thermal-quantity) is {quantity}. Correct one of them.</source>
<translation>{table} 注明其内容为 {stated}，但热红外物理量（--thermal-quantity）为 {quantity}。请更正其中之一。</translation>
</message>
<message>
<source>{table} seems to mix fractions and percent: the spectra of {ids} lie far above 1. Put all rows on a scale of 0 to 1.</source>
<translation>{table} 似乎混用了小数和百分数：{ids} 的光谱值远大于 1。请将所有行统一为 0 到 1。</translation>
</message>
<message>
<source>{table} states no CRS, and is taken to be in {crs:.80}.</source>
<translation>{table} 未注明坐标参照系，被视为 {crs:.80}。</translation>
</message>
<message>
<source>{table} states no CRS, and lies at {x:.0f}, {y:.0f}, outside {bounds}. Assign it a CRS in QGIS or by a .prj file of its name. For a mine's own grid, give control points (--local-grid).</source>
<translation>{table} 未注明坐标参照系，且位于 {x:.0f}, {y:.0f}，在 {bounds} 之外。请在 QGIS 中或通过同名 .prj 文件为其指定坐标参照系。若为矿区独立坐标系，请给出控制点（--local-grid）。</translation>
</message>
<message>
<source>{table} was extracted with another window than the model's samples were, so the model's error may not hold for it. Use the same window (--window).</source>
<translation>提取 {table} 所用的窗口与模型样品的不同，因此模型的误差可能不适用于它。请使用相同的窗口（--window）。</translation>
</message>
<message>
<source>{table}: {new} assays are added, {old} are in the map already, and {repeats} rows repeat others.</source>
<translation>{table}：新增 {new} 个化验值，{old} 个已用于品位图，{repeats} 行与其他行重复。</translation>
</message>
<message>
<source>{target} is constant, so nothing correlates with it. Choose another target.</source>
<translation>{target} 为常数，无法计算相关性。请另选目标变量。</translation>
</message>
<message>
<source>{target}: how far to trust the model</source>
<translation>{target}：模型的可信程度</translation>
</message>
<message>
<source>{text} (simulated)</source>
<translation>{text}（模拟）</translation>
</message>
<message>
<source>{used} of the {count} existing samples lie on clear ground in this scene.</source>
<translation>{count} 个现有样品中有 {used} 个位于此影像的有效地面上。</translation>
</message>
<message>
<source>{value} is a no-data code, not a grade</source>
<translation>{value} 是无数据代码，不是品位</translation>
</message>
<message>
<source>{wavelet} at level {level} did best (RMSE {rmse:.3g}). In a recipe it is the step 'wavelet({wavelet}, {level})'.</source>
<translation>{wavelet} 在 {level} 层分解时表现最佳（RMSE {rmse:.3g}）。在预处理方案中写作步骤 'wavelet({wavelet}, {level})'。</translation>
</message>
<message>
<source>{what} from {low} to {high}</source>
<translation>{low} 到 {high} 之间的{what}</translation>
</message>
</context>
</TS>
