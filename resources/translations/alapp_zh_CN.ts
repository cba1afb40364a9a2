<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
  <context>
    <name>alapp</name>
    <message>
      <location filename="../../alapp/acquire/blocks/choice.py" />
      <source>A shape is a list of two or more heights, none negative and not all 0, such as 4, 1, 4.</source>
      <translation>形状由两个或更多高度值组成，不能为负，也不能全为 0，例如 4, 1, 4。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/blocks/choice.py" />
      <source>The option {option!r} does not apply to this choice of {strategy}. Leave it out.</source>
      <translation>选项 {option!r} 不适用于 {strategy} 的当前设置。请去掉该选项。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/blocks/choice.py" />
      <source>There is no distribution called {name!r}. Choose one of: {names}.</source>
      <translation>没有名为 {name!r} 的分布。请从以下选择：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/blocks/choice.py" />
      <source>p is the first class's share of the items. Give a number above 0 and below 1.</source>
      <translation>p 是第一个类别在条目中的占比。请给出大于 0 且小于 1 的数。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/blocks/tree.py" />
      <source>Grouping the items into blocks</source>
      <translation>正在将条目分成区块</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>A close call between {first} and {second}</source>
      <translation>“{first}”和“{second}”难分高下</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>A close call on whether {name} applies</source>
      <translation>“{name}”是否适用难以判断</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>Almost surely {first}, but worth a check</source>
      <translation>几乎可以肯定是{first}，但值得核对一下</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>Among the likeliest to be what you are looking for</source>
      <translation>最有可能是您要找的条目之一</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>Being wrong about {name} here would be costly</source>
      <translation>在这里判错“{name}”的代价很高</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>Could be of a class that has few answers so far</source>
      <translation>可能属于目前回答还很少的类别</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>Mixing up {first} and {second} here would be costly</source>
      <translation>在此混淆“{first}”和“{second}”的代价很高</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>Models that fit your answers disagree most here, between {first} and {second}</source>
      <translation>符合您回答的几个模型在此分歧最大：是“{first}”还是“{second}”</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>Models that fit your answers disagree on whether {name} applies</source>
      <translation>符合您回答的多个模型对“{name}”是否适用意见不一</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>One of its values is unusual for its likely class</source>
      <translation>就它最可能的类别而言，它有一个数值不寻常</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>Picked at random</source>
      <translation>随机抽取</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>Probably {first}, but it could be {second}</source>
      <translation>多半是“{first}”，但也可能是“{second}”</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>The model has much to learn here, such as whether {name} applies</source>
      <translation>模型在这里还有很多要学，例如“{name}”是否适用</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>The model has much to learn here; its best guess is {first}</source>
      <translation>模型在此还有很多要学，目前猜测是“{first}”</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>Typical of a cluster of items that has no answer yet</source>
      <translation>它是某个还没有回答的聚类中的典型条目</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>Unlike anything answered so far</source>
      <translation>与已回答的条目都不相似</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>{name} could apply</source>
      <translation>“{name}”可能适用</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/reasons.py" />
      <source>{name} probably applies, but it may not</source>
      <translation>“{name}”很可能适用，但也不一定</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/scores.py" />
      <source>Each item's probabilities must lie between 0 and 1 and add up to 1. Normalise them first.</source>
      <translation>每个条目的各项概率须在 0 到 1 之间，且总和为 1。请先归一化。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/scores.py" />
      <source>Give probabilities shaped (members, items, classes). For one model, pass [probabilities].</source>
      <translation>概率的形状应为（成员，条目，类别）。只有一个模型时，请传入 [probabilities]。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/scores.py" />
      <source>There is no acquisition function "{name}". Use one of: {names}.</source>
      <translation>没有名为“{name}”的采集函数。请使用以下之一：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>ALEC: active learning through density clustering</source>
      <translation>ALEC：基于密度聚类的主动学习</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>BALD: H(p) − mean H(pᵢ)</source>
      <translation>BALD：H(p) − 平均 H(pᵢ)</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>CADU: cost-sensitive active learning with a uniform model of label distribution</source>
      <translation>CADU：采用标签均匀分布模型的代价敏感主动学习</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>CATS: cost-sensitive active learning through statistical methods</source>
      <translation>CATS：基于统计方法的代价敏感主动学习</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Closest call</source>
      <translation>最难区分</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Cluster blocks: by cost</source>
      <translation>聚类分块：按成本</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Cluster blocks: by cost and purity</source>
      <translation>聚类分块：按成本和纯度</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Cluster blocks: sample</source>
      <translation>聚类分块：抽样</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Cluster centres first, then the close calls that remove the most posterior variance</source>
      <translation>先选聚类中心，再从难分高下的条目中选出最能降低后验方差的</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Costliest mistake</source>
      <translation>出错代价最高</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Differing opinions</source>
      <translation>把握不一</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Entropy: H(p) = −Σ p log₂ p</source>
      <translation>熵：H(p) = −Σ p log₂ p</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Expected cost: minⱼ Σₖ pₖ M[k][j], divided by the cost of the item's label</source>
      <translation>期望成本：minⱼ Σₖ pₖ M[k][j]，再除以该条目的标注成本</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Gives a fair sample of the pool, but needs the most answers.</source>
      <translation>能得到无偏的样本，但需要的回答最多。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Helps early on, when several models fit your answers yet pick different classes.</source>
      <translation>适合起步阶段：几个模型都符合您的回答，选出的类别却不同。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Helps to catch the items that the model most likely has wrong.</source>
      <translation>有助于找出模型最可能判错的条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Helps to find all of a rare class, having looked at as few items as possible.</source>
      <translation>有助于在查看尽量少的条目后，找全某个罕见类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Helps to sharpen the line between two classes that look alike.</source>
      <translation>有助于分清两个相似类别的界线。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Helps when an item could belong to any of several classes.</source>
      <translation>适合一个条目可能属于多个类别中任何一个的情况。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Helps when several models pick the same class but differ in how sure they are.</source>
      <translation>适合几个模型选出同一类别、但把握大小不同的情况。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Helps when similar items share a class: a few answers label a whole block.</source>
      <translation>适合相似条目同属一类的情况：几条回答就能标注整个区块。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Helps when some mistakes, or some answers, cost more than others.</source>
      <translation>适合某些错误或某些回答成本更高的情况。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Helps when you know your costs, and roughly how mixed the blocks tend to be.</source>
      <translation>适合已知成本，并大致了解区块混杂程度的情况。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Helps when you know your costs: asks in each block only while that pays.</source>
      <translation>适合已知成本的情况：每个区块只在划算时才继续提问。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Helps with a few classes, by asking where not even one can be ruled out.</source>
      <translation>适合类别较少的情况：专问连一个类别都排除不了的条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Helps with noisy data, by passing over items that more answers would not clear up.</source>
      <translation>适合噪声较多的数据：避开再多回答也分不清的条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Kernel ridge regression of the sought classes against the rest, highest score first</source>
      <translation>对要找的类别与其余类别做核岭回归，得分最高的优先</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Largest margin: 1 − (max p − min p)</source>
      <translation>最大间隔：1 − (max p − min p)</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Least confidence: 1 − max p</source>
      <translation>最低置信度：1 − max p</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Most likely first</source>
      <translation>最可能的优先</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Most to learn</source>
      <translation>收获最大</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Most uncertain</source>
      <translation>最不确定</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Nothing ruled out</source>
      <translation>无法排除</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Query by committee: the number of ordered pairs of members whose top classes differ</source>
      <translation>委员会查询：首选类别不同的成员有序对的数量</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Query by committee: Σ KL(pᵢ, pⱼ) over ordered pairs of members</source>
      <translation>委员会查询：对成员有序对求 Σ KL(pᵢ, pⱼ)</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Random</source>
      <translation>随机</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Smallest margin: 1 − (first − second of p)</source>
      <translation>最小间隔：1 −（最大的 p − 次大的 p）</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Split vote</source>
      <translation>投票分歧</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>The best choice for most data: surveys the pool, then asks where an answer helps most.</source>
      <translation>适合大多数数据：先摸清全貌，再挑最有帮助的条目提问。</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Uniform sampling without replacement</source>
      <translation>无放回均匀抽样</translation>
    </message>
    <message>
      <location filename="../../alapp/acquire/strategies.py" />
      <source>Weakest guess</source>
      <translation>最没把握</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/costs.py" />
      <source>A budget is in labels, minutes or money, not {unit}.</source>
      <translation>预算的单位是标签数、分钟或金额，不能是 {unit}。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/costs.py" />
      <source>A cost or budget must be a number, zero or more, not {value}.</source>
      <translation>成本或预算必须是不小于 0 的数，不能是 {value}。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/definitions.py" />
      <source>A margin of 50 points or more says nothing. For 2 points, give 0.02.</source>
      <translation>50 个百分点或更大的误差范围说明不了任何问题。若要 2 个百分点，请输入 0.02。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/definitions.py" />
      <source>Name at least one class that must not be missed.</source>
      <translation>请至少指定一个不能漏检的类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/definitions.py" />
      <source>The confidence must be at least 0.5 and below 1, not {value!r}. For 95%, give 0.95.</source>
      <translation>置信度必须不小于 0.5 且小于 1，不能是 {value!r}。95% 请写作 0.95。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/definitions.py" />
      <source>The limit must be above 0 and below 1, not {value!r}. For 2%, give 0.02.</source>
      <translation>限值必须大于 0 且小于 1，不能是 {value!r}。2% 请写作 0.02。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/definitions.py" />
      <source>The recall must be above 0 and below 1, not {value!r}. For 95%, give 0.95.</source>
      <translation>召回率必须大于 0 且小于 1，不能是 {value!r}。95% 请写 0.95。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>All exported labels</source>
      <translation>全部导出的标签</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>An export writes the frozen labels. Later training does not replace them, but a person's answer does.</source>
      <translation>导出的是冻结的标签。之后的训练不会替换它们，但人工回答会。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Answered by people</source>
      <translation>人工回答</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>At most {count} item</source>
      <translation>最多 {count} 个条目</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>At most {count} items</source>
      <translation>最多 {count} 个条目</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>At most {limit} wrong</source>
      <translation>错误不超过 {limit}</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>At most {wrong} of {machine} ({share})</source>
      <translation>{machine} 个中最多错 {wrong} 个（{share}）</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>At most {wrong} of {rows} wrong ({share})</source>
      <translation>{rows} 个中最多错 {wrong} 个（{share}）</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Attempt</source>
      <translation>抽检次序</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Audit sample</source>
      <translation>抽检样本</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Errors in the sample</source>
      <translation>样本中的错误</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Find about {recall} of {classes}</source>
      <translation>找到约 {recall} 的“{classes}”</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Found by people</source>
      <translation>人工找到</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Goal</source>
      <translation>目标</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Imported, and not checked by a person</source>
      <translation>导入且未经人工核对</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>It holds for these items only, and says nothing about future data.</source>
      <translation>结论只适用于这些条目，不代表今后的数据。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>It is about misses only, and says nothing of mix-ups among the other classes.</source>
      <translation>它只针对漏检，不涉及其他类别之间的混淆。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>It is about the classes of its day. These were added after its audit: {classes}.</source>
      <translation>它针对的是当时的类别。以下类别是在抽检之后添加的：{classes}。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>It pools its classes. A rare one among them may be missed more often, and an item that has the wrong one of them is no miss.</source>
      <translation>它把这些类别合并计算。其中罕见的类别可能漏得更多；在这些类别之间标错不算遗漏。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>It takes only people's answers as right. Every other label, even one that was imported or given to a whole group or burst, was in the audit's draw or is counted as wrong.</source>
      <translation>它只假定人的回答正确。其他每个标签，即使是导入的或给整个分组或连拍的，要么在抽检的抽样范围内，要么计为错误。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Labeled with a group or burst, and not checked</source>
      <translation>随分组或连拍标注，未核对</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Labels frozen</source>
      <translation>标签冻结于</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Least cost</source>
      <translation>成本最低</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Miss at most {limit} of {classes}</source>
      <translation>“{classes}”漏检不超过 {limit}</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Missed</source>
      <translation>漏检</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Misses among the machine's labels</source>
      <translation>机器标签中的漏检</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>No goal</source>
      <translation>不设目标</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>None needed: the bound holds even if every unchecked label is wrong</source>
      <translation>无需抽检：即使未核对的标签全错，此上限也成立</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Number {attempt}, which spent a risk of {risk}</source>
      <translation>第 {attempt} 次，所用风险为 {risk}</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Only the items from</source>
      <translation>仅限条目来源</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Outside the audit, so counted as wrong</source>
      <translation>不在抽检范围内，按错误计</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>Shares, with {width}-point intervals</source>
      <translation>占比，区间宽 {width} 个百分点</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>The machine's labels alone</source>
      <translation>仅机器标签</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>These classes are small enough to hide inside the bound, so all their labels could be wrong: {classes}.</source>
      <translation>以下类别的条目很少，即使标签全错也不会超出上限：{classes}。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>With {confidence} confidence, at most {bound} of the exported labels differ from what you would have answered.</source>
      <translation>在 {confidence} 的置信度下，导出的标签中与您亲自回答不一致的不超过 {bound}。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>With {confidence} confidence, at most {bound} of the items that are truly any of {classes} are exported with none of these classes. The bound is pooled, not per class.</source>
      <translation>在 {confidence} 的置信度下，真正属于 {classes} 中任一类别的条目，最多有 {bound} 在导出时不带其中任何一个类别。该上限是合并计算的，不是按类别分别计算的。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>With {confidence} confidence, at most {bound} of the items that are truly {classes} are exported as something else, or with no label.</source>
      <translation>在 {confidence} 的置信度下，实际属于“{classes}”的条目中，被导出为其他类别或没有标签的不超过 {bound}。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{batch}: {text}</source>
      <translation>{batch}：{text}</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{claim} This does not cover {count} item that had no frozen label.</source>
      <translation>{claim}此结论不涵盖没有冻结标签的 {count} 个条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{claim} This does not cover {count} items that had no frozen label.</source>
      <translation>{claim}此结论不涵盖没有冻结标签的 {count} 个条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{classes}, pooled</source>
      <translation>{classes}（合并计算）</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{count} item</source>
      <translation>{count} 个条目</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{count} item has no label. The bound allows for it being a miss.</source>
      <translation>{count} 个条目没有标签。上限已考虑到它可能是漏检。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{count} item was added or lost its answer after the labels were frozen, and is not covered.</source>
      <translation>有 {count} 个条目在标签冻结后才加入或失去了回答，不在涵盖范围内。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{count} item, drawn at random</source>
      <translation>随机抽取 {count} 个条目</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{count} items</source>
      <translation>{count} 个条目</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{count} items have no label. The bound allows for them being misses.</source>
      <translation>{count} 个条目没有标签。上限已考虑到它们可能是漏检。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{count} items were added or lost their answers after the labels were frozen, and are not covered.</source>
      <translation>有 {count} 个条目在标签冻结后才加入或失去了回答，不在涵盖范围内。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{count} items, drawn at random</source>
      <translation>随机抽取 {count} 个条目</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{count} skipped or unreadable item has no label, and is left out of the share.</source>
      <translation>有 {count} 个条目因跳过或无法读取而没有标签，未计入比例。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{count} skipped or unreadable items have no label, and are left out of the share.</source>
      <translation>有 {count} 个条目因跳过或无法读取而没有标签，未计入比例。</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{date}, after learning from {count} label</source>
      <translation>{date}，已学习 {count} 个标签</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{date}, after learning from {count} labels</source>
      <translation>{date}，已学习 {count} 个标签</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{low}% to {high}%</source>
      <translation>{low}% 至 {high}%</translation>
    </message>
    <message>
      <location filename="../../alapp/core/goals/wording.py" />
      <source>{name} (batch {number})</source>
      <translation>{name}（第 {number} 批）</translation>
    </message>
    <message>
      <location filename="../../alapp/core/sources.py" />
      <source>Set aside: {rows}</source>
      <translation>已搁置：{rows}</translation>
    </message>
    <message>
      <location filename="../../alapp/core/sources.py" />
      <source>Take the groups from a column or from the paths, not from both.</source>
      <translation>分组只能取自某一列或路径，不能同时取自两者。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/atomic.py" />
      <source>There is no folder {folder}. Create it, or choose another place.</source>
      <translation>文件夹 {folder} 不存在。请先创建，或另选位置。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/atomic.py" />
      <source>Windows does not allow the name {name}. Choose another one.</source>
      <translation>Windows 不允许使用名称 {name}。请换一个。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/atomic.py" />
      <source>before {date}</source>
      <translation>{date} 之前</translation>
    </message>
    <message>
      <location filename="../../alapp/export/atomic.py" />
      <source>{name} held something that alapp did not write, so that is kept as {kept}.</source>
      <translation>{name} 含有并非 alapp 写入的内容，已另存为 {kept}。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/atomic.py" />
      <source>{path} was not written: {why}. Close it in other programs, free some space, or choose another place.</source>
      <translation>未能写入 {path}：{why}。请在其他程序中关闭它、腾出空间，或另选位置。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/atomic.py" />
      <source>{path} would overwrite or mix with {kept}, which the project needs. Choose another place.</source>
      <translation>{path} 会覆盖或混入项目所需的 {kept}。请另选位置。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/folders.py" />
      <source>Class folders are for pictures and texts. End the name {name} in .csv or .xlsx.</source>
      <translation>按类别分文件夹只适用于图片和文本。请让名称 {name} 以 .csv 或 .xlsx 结尾。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/folders.py" />
      <source>Copying into class folders</source>
      <translation>正在复制到各类别文件夹</translation>
    </message>
    <message>
      <location filename="../../alapp/export/folders.py" />
      <source>The class “{name}” is in the folder “{folder}”.</source>
      <translation>类别“{name}”在文件夹“{folder}”中。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/folders.py" />
      <source>{count} item has no label, and is only in the manifest.</source>
      <translation>有 {count} 个条目没有标签，只列在清单中。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/folders.py" />
      <source>{count} item has none of the classes, and is only in the manifest.</source>
      <translation>{count} 个条目不属于任何类别，仅列在清单中。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/folders.py" />
      <source>{count} items have no label, and are only in the manifest.</source>
      <translation>有 {count} 个条目没有标签，只列在清单中。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/folders.py" />
      <source>{count} items have none of the classes, and are only in the manifest.</source>
      <translation>{count} 个条目不属于任何类别，仅列在清单中。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/folders.py" />
      <source>{count} labeled picture could not be read, and is only in the manifest.</source>
      <translation>有 {count} 张已标注的图片无法读取，只列在清单中。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/folders.py" />
      <source>{count} labeled pictures could not be read, and are only in the manifest.</source>
      <translation>有 {count} 张已标注的图片无法读取，只列在清单中。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/folders.py" />
      <source>{count} picture is of a kind that training libraries may pass over. Convert it to PNG.</source>
      <translation>有 {count} 张图片的格式可能会被训练库忽略。请将其转换为 PNG。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/folders.py" />
      <source>{count} pictures are of kinds that training libraries may pass over. Convert them to PNG.</source>
      <translation>有 {count} 张图片的格式可能会被训练库忽略。请将其转换为 PNG。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/folders.py" />
      <source>{path} already holds other files. Choose a new or empty folder.</source>
      <translation>{path} 中已有其他文件。请选择新的或空的文件夹。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/formats.py" />
      <source>Converting columns</source>
      <translation>正在转换各列</translation>
    </message>
    <message>
      <location filename="../../alapp/export/formats.py" />
      <source>{count} cell got a leading apostrophe, so that a spreadsheet does not run it as a formula.</source>
      <translation>有 {count} 个单元格的开头加了单引号，以免电子表格将其当作公式运行。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/formats.py" />
      <source>{count} cells got a leading apostrophe, so that a spreadsheet does not run them as formulas.</source>
      <translation>有 {count} 个单元格的开头加了单引号，以免电子表格将其当作公式运行。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/layouts.py" />
      <source>A layout is for an export to a folder, and is one of: {names}.</source>
      <translation>目录结构只用于导出到文件夹，且须为以下之一：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/report.py" />
      <source>The report would replace {name}, which is no web page. End its name in .html.</source>
      <translation>报告会覆盖 {name}，但它不是网页。请让文件名以 .html 结尾。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/report.py" />
      <source>en</source>
      <translation>zh-CN</translation>
    </message>
    <message>
      <location filename="../../alapp/export/ris.py" />
      <source>ASReview will see no decisions, since no class is known to mean “include”. Set a goal that finds all of that class, and export again.</source>
      <translation>ASReview 将看不到任何决定，因为不知道哪个类别表示“纳入”。请设定找全该类别的目标，然后重新导出。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/ris.py" />
      <source>Exporting</source>
      <translation>正在导出</translation>
    </message>
    <message>
      <location filename="../../alapp/export/set_aside.py" />
      <source>{count} row that is not an item is back in its place, without a label.</source>
      <translation>{count} 行不是条目，已放回原位，不带标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/set_aside.py" />
      <source>{count} row that is not an item, such as a title, has no place in this export.</source>
      <translation>{count} 行不是条目（例如标题），未写入此次导出。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/set_aside.py" />
      <source>{count} rows that are not items are back in their places, without labels.</source>
      <translation>{count} 行不是条目，已放回原位，不带标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/set_aside.py" />
      <source>{count} rows that are not items, such as titles, have no place in this export.</source>
      <translation>{count} 行不是条目（例如标题），未写入此次导出。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/splitting.py" />
      <source>A group, or a set of copies, is never divided. This split needs answers in {needed} of them, and there are answers in {count}. Answer items of other groups, or choose smaller groups.</source>
      <translation>分组和副本绝不会被拆开。这种划分需要其中 {needed} 组有回答，目前只有 {count} 组。请回答其他分组的条目，或选择更小的分组。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/splitting.py" />
      <source>A split is three shares, for train, validation and test, that add up to 1, such as 0.8, 0.1, 0.1. The first cannot be 0.</source>
      <translation>划分由训练集、验证集和测试集三个比例组成，总和为 1，例如 0.8, 0.1, 0.1。第一个不能为 0。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/splitting.py" />
      <source>Dividing the items</source>
      <translation>正在划分条目</translation>
    </message>
    <message>
      <location filename="../../alapp/export/splitting.py" />
      <source>The part “{part}” has no item of: {classes}. These need more answers, in more groups if there are groups.</source>
      <translation>“{part}”部分没有以下类别的条目：{classes}。这些类别需要更多回答；如有分组，还应来自更多分组。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/splitting.py" />
      <source>This split needs at least {needed:,} items that people have answered, and there are {count:,}. Imported labels and the model's do not count, since nobody has checked them. Answer more items first.</source>
      <translation>这种划分至少需要 {needed:,} 个人工回答过的条目，目前有 {count:,} 个。导入的标签和模型的标签没有人核对过，因此不算在内。请先多回答一些条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/splitting.py" />
      <source>Train has {train:,} items, validation {validation:,} and test {test:,}.</source>
      <translation>训练集有 {train:,} 个条目，验证集 {validation:,} 个，测试集 {test:,} 个。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/splitting.py" />
      <source>{count} item is in no part: no person gave its label, and its group is in validation or test.</source>
      <translation>有 {count} 个条目不属于任何部分：其标签不是人给出的，而所在分组属于验证集或测试集。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/splitting.py" />
      <source>{count} items are in no part: no person gave their labels, and their groups are in validation or test.</source>
      <translation>有 {count} 个条目不属于任何部分：其标签不是人给出的，而所在分组属于验证集或测试集。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/workbook.py" />
      <source>Compressing the workbook</source>
      <translation>正在压缩工作簿</translation>
    </message>
    <message>
      <location filename="../../alapp/export/workbook.py" />
      <source>Excel holds {rows:,} rows and {characters:,} characters in a cell at most. Export as CSV instead.</source>
      <translation>Excel 最多容纳 {rows:,} 行，每个单元格最多 {characters:,} 个字符。请改为导出 CSV。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/workbook.py" />
      <source>{count} cell held control characters, which Excel cannot store. They became spaces: {cells}.</source>
      <translation>有 {count} 个单元格含有 Excel 无法保存的控制字符，已替换为空格：{cells}。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/workbook.py" />
      <source>{count} cells held control characters, which Excel cannot store. They became spaces, first in {cells}.</source>
      <translation>有 {count} 个单元格含有 Excel 无法保存的控制字符，已替换为空格，最先出现在 {cells}。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/writing.py" />
      <source>Only records that came from RIS or MEDLINE can be exported as RIS. Choose .csv.</source>
      <translation>只有来自 RIS 或 MEDLINE 的记录才能导出为 RIS。请选择 .csv。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/writing.py" />
      <source>RIS has no place for the parts of a split. Choose .csv.</source>
      <translation>RIS 无法记录划分出的各部分。请选择 .csv。</translation>
    </message>
    <message>
      <location filename="../../alapp/export/writing.py" />
      <source>{name} names no format that alapp writes. End it in one of: {suffixes}.</source>
      <translation>alapp 无法按 {name} 的扩展名写出文件。请使用以下扩展名之一：{suffixes}。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/analysis.py" />
      <source>Analysing the texts</source>
      <translation>正在分析文本</translation>
    </message>
    <message>
      <location filename="../../alapp/features/analysis.py" />
      <source>built-in colour and texture features</source>
      <translation>内置的颜色和纹理特征</translation>
    </message>
    <message>
      <location filename="../../alapp/features/analysis.py" />
      <source>built-in spelling features</source>
      <translation>内置的字面特征</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cache/vectors.py" />
      <source>Loading the saved analysis</source>
      <translation>正在加载已保存的分析结果</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/connection.py" />
      <source>A cluster needs alapp's Python package with an extra: pip install 'alapp[cluster]'.</source>
      <translation>使用集群需要带附加组件的 alapp Python 包：pip install 'alapp[cluster]'。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/connection.py" />
      <source>No Dask scheduler can be reached at {address}: {cause}. Check that it is running.</source>
      <translation>无法连接位于 {address} 的 Dask 调度器：{cause}。请确认它正在运行。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/connection.py" />
      <source>The cluster at {address} failed: {cause}.</source>
      <translation>位于 {address} 的集群出错：{cause}。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/connection.py" />
      <source>The cluster at {address} has no workers. Start some.</source>
      <translation>位于 {address} 的集群没有工作节点。请先启动一些。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/connection.py" />
      <source>The connection to the scheduler at {address} was lost.</source>
      <translation>与位于 {address} 的调度器的连接已断开。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/connection.py" />
      <source>The worker {worker} cannot load alapp: {cause}. Install alapp {ours} there.</source>
      <translation>工作节点 {worker} 无法加载 alapp：{cause}。请在该节点安装 alapp {ours}。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/connection.py" />
      <source>The worker {worker} failed: {cause}.</source>
      <translation>工作节点 {worker} 出错：{cause}。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/connection.py" />
      <source>The worker {worker} has alapp {theirs}. Install {ours} there.</source>
      <translation>工作节点 {worker} 上的 alapp 是 {theirs}。请在该节点安装 {ours}。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/connection.py" />
      <source>{name} runs Python {theirs}. Start it with {ours}.</source>
      <translation>{name} 运行的是 Python {theirs}。请用 {ours} 启动它。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/connection.py" />
      <source>“{address}” is no scheduler's address. Give one like tcp://host:8786.</source>
      <translation>“{address}”不是调度器的地址。请给出形如 tcp://host:8786 的地址。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/filling.py" />
      <source>Analysing the pictures</source>
      <translation>正在分析图片</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/filling.py" />
      <source>Reading pictures</source>
      <translation>正在读取图片</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/filling.py" />
      <source>Reading the texts for meaning</source>
      <translation>正在分析文本含义</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/filling.py" />
      <source>The vectors cannot be saved in {folder}. Make room, or set ALAPP_HOME to another drive.</source>
      <translation>无法在 {folder} 中保存向量。请腾出空间，或将 ALAPP_HOME 设到其他驱动器。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/filling.py" />
      <source>The worker {worker} cannot read {path}. Every worker needs the files at that path.</source>
      <translation>工作节点 {worker} 无法读取 {path}。每个工作节点都必须能在该路径下找到这些文件。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/filling.py" />
      <source>The worker {worker} read another file at {path} than is there now. Every worker must see the same files.</source>
      <translation>工作节点 {worker} 在 {path} 读到的文件与现在的不同。所有工作节点必须看到相同的文件。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/filling.py" />
      <source>Waiting for workers</source>
      <translation>正在等待工作节点</translation>
    </message>
    <message>
      <location filename="../../alapp/features/cluster/tasks.py" />
      <source>The pretrained model {model} is not installed, or does not load. Install it with 'alapp models fetch'.</source>
      <translation>预训练模型 {model} 尚未安装，或无法加载。请用 'alapp models fetch' 安装。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/columns.py" />
      <source>Analysing the columns</source>
      <translation>正在分析各列</translation>
    </message>
    <message>
      <location filename="../../alapp/features/encoders/hub.py" />
      <source>Downloading {model}</source>
      <translation>正在下载 {model}</translation>
    </message>
    <message>
      <location filename="../../alapp/features/encoders/hub.py" />
      <source>{model} could not be downloaded from huggingface.co ({cause}). Check the internet connection, or install the pretrained models from a folder.</source>
      <translation>无法从 huggingface.co 下载 {model}（{cause}）。请检查网络连接，或从文件夹安装预训练模型。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/encoders/hub.py" />
      <source>{model} could not be downloaded from huggingface.co through your SOCKS proxy. Check that the proxy is running, or install the pretrained models from a folder.</source>
      <translation>无法通过您的 SOCKS 代理从 huggingface.co 下载 {model}。请确认代理正在运行，或从文件夹安装预训练模型。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/encoders/hub.py" />
      <source>{model} could not be downloaded: of SOCKS proxies, only SOCKS 5 works. Start the proxy's address with socks5:// in ALL_PROXY, HTTPS_PROXY and HTTP_PROXY, or install the pretrained models from a folder.</source>
      <translation>无法下载 {model}：SOCKS 代理中只支持 SOCKS 5。请在 ALL_PROXY、HTTPS_PROXY 和 HTTP_PROXY 中让代理地址以 socks5:// 开头，或从文件夹安装预训练模型。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/encoders/install.py" />
      <source>Checking the pretrained models</source>
      <translation>正在检查预训练模型</translation>
    </message>
    <message>
      <location filename="../../alapp/features/encoders/install.py" />
      <source>Looking for the pretrained models</source>
      <translation>正在查找预训练模型</translation>
    </message>
    <message>
      <location filename="../../alapp/features/encoders/install.py" />
      <source>Preparing {model}</source>
      <translation>正在准备 {model}</translation>
    </message>
    <message>
      <location filename="../../alapp/features/encoders/install.py" />
      <source>The download of {model} arrived damaged. Try again.</source>
      <translation>下载的 {model} 已损坏。请重试。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/encoders/install.py" />
      <source>The models that came with alapp do not load. Unpack its archive again.</source>
      <translation>alapp 自带的模型无法加载。请重新解压安装包。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/encoders/install.py" />
      <source>The pretrained models could not be installed: {file}: {why}. Mend that and try again.</source>
      <translation>无法安装预训练模型：{file}：{why}。请解决后重试。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/encoders/install.py" />
      <source>{folder} has no sound copy of {models}. Copy the models folder of a computer where alapp has them, or their files from huggingface.co.</source>
      <translation>{folder} 中没有完好的 {models}。请从已装好这些模型的电脑上复制 alapp 的 models 文件夹，或从 huggingface.co 获取模型文件。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/encoders/install.py" />
      <source>{folder} is not a folder. Choose the one that holds the models.</source>
      <translation>{folder} 不是文件夹。请选择存放模型的文件夹。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/own_vectors.py" />
      <source>Comparing the items</source>
      <translation>正在比对条目</translation>
    </message>
    <message>
      <location filename="../../alapp/features/own_vectors.py" />
      <source>Reading the vectors</source>
      <translation>正在读取向量</translation>
    </message>
    <message>
      <location filename="../../alapp/features/own_vectors.py" />
      <source>The vectors in {file} are all empty or all the same.</source>
      <translation>{file} 中的向量全部为空或全部相同。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/own_vectors.py" />
      <source>the user's own vectors ({file})</source>
      <translation>自有向量（{file}）</translation>
    </message>
    <message>
      <location filename="../../alapp/features/own_vectors.py" />
      <source>{count} vector has missing or infinite numbers. Typical ones stand in for them.</source>
      <translation>有 {count} 个向量含有缺失值或无穷值，已用典型值代替。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/own_vectors.py" />
      <source>{count} vectors have missing or infinite numbers. Typical ones stand in for them.</source>
      <translation>有 {count} 个向量含有缺失值或无穷值，已用典型值代替。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/own_vectors.py" />
      <source>{file} cannot be read: {cause}.</source>
      <translation>无法读取 {file}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/pictures/passes.py" />
      <source>Analysing the pictures in detail</source>
      <translation>正在细致分析图片</translation>
    </message>
    <message>
      <location filename="../../alapp/features/pictures/passes.py" />
      <source>Taking a closer look at the pictures</source>
      <translation>正在更仔细地查看图片</translation>
    </message>
    <message>
      <location filename="../../alapp/features/pictures/passes.py" />
      <source>The pretrained picture model does not load, so alapp goes by colour and texture. Install it again.</source>
      <translation>预训练图片模型无法加载，alapp 只能依据颜色和纹理判断。请重新安装该模型。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/pictures/passes.py" />
      <source>The pretrained picture model is not installed, so alapp goes by colour and texture and needs more labels.</source>
      <translation>尚未安装预训练图片模型，alapp 只能依据颜色和纹理判断，需要更多标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/saved_views.py" />
      <source>Saving the analysis</source>
      <translation>正在保存分析结果</translation>
    </message>
    <message>
      <location filename="../../alapp/features/text/passes.py" />
      <source>The pretrained model {model} does not load, so alapp goes by spelling alone. Install it again.</source>
      <translation>预训练模型 {model} 无法加载，alapp 只能依据字面判断。请重新安装该模型。</translation>
    </message>
    <message>
      <location filename="../../alapp/features/text/passes.py" />
      <source>The pretrained text model is not installed, so alapp goes by spelling alone and needs more labels.</source>
      <translation>尚未安装预训练文本模型，alapp 只能依据字面判断，需要更多标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/jobs/background.py" />
      <source>Background work failed ({cause}). Your answers are saved, and you can go on labeling.</source>
      <translation>后台任务失败（{cause}）。您的回答已保存，可以继续标注。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/accuracy.py" />
      <source>Estimated accuracy on data like the project's: about {share}%.</source>
      <translation>在与本项目类似的数据上，估计准确率约为 {share}%。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/accuracy.py" />
      <source>Estimated accuracy on new groups like the project's: about {share}%.</source>
      <translation>在与本项目类似的新分组上，估计准确率约为 {share}%。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/accuracy.py" />
      <source>In the project's own groups, an audit found {found} of {size} right.</source>
      <translation>在项目自己的分组中，抽检发现 {size} 个中有 {found} 个正确。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/accuracy.py" />
      <source>That rests on an audit's blind random sample ({found} of {size} right), and on the answers, held out in turn ({right} of {answers} right).</source>
      <translation>其依据是抽检的盲测随机样本（{size} 个中对 {found} 个），以及轮流留出的回答（{answers} 个中对 {right} 个）。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/accuracy.py" />
      <source>That rests on the answers, held out in turn ({right} of {answers} right), and on the model's own confidence for the other items. The answers are no random sample, so it can be well off.</source>
      <translation>其依据是轮流留出的回答（{answers} 个中对 {right} 个），以及模型对其他条目的置信度。这些回答不是随机样本，因此可能有较大偏差。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/accuracy.py" />
      <source>There are too few answers, or too few groups, to estimate the accuracy.</source>
      <translation>回答或分组太少，无法估计准确率。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/description.py" />
      <source>Accuracy</source>
      <translation>准确率</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/description.py" />
      <source>An ONNX file needs the pretrained picture model. Install that first.</source>
      <translation>ONNX 文件需要预训练图片模型。请先安装。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/description.py" />
      <source>An ONNX file takes a picture alone, but this model also learns from: {names}.</source>
      <translation>ONNX 文件只接收图片，但此模型还从以下内容学习：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/description.py" />
      <source>Class names, and numbers that describe the labeled items and up to 3,000 others.</source>
      <translation>类别名称，以及描述已标注条目和最多 3,000 个其他条目的数值。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/description.py" />
      <source>Classes</source>
      <translation>类别</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/description.py" />
      <source>It has no paths, keys or notes.</source>
      <translation>其中没有路径、标识或备注。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/description.py" />
      <source>It has no pictures, but it can show whether a picture was in the project.</source>
      <translation>其中没有图片，但可以据此判断某张图片是否在项目中。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/description.py" />
      <source>It has no texts, but its numbers hint at their wording and at runs of up to 3 letters.</source>
      <translation>其中没有文本，但其数值会透露一些措辞，以及最长 3 个字符的片段。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/description.py" />
      <source>It lists every value that occurs twice in: {names}.</source>
      <translation>其中列出了以下各列中出现过两次的每个值：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/description.py" />
      <source>Needs</source>
      <translation>所需数据</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/description.py" />
      <source>Only a model of pictures can be saved as ONNX.</source>
      <translation>只有图片模型才能保存为 ONNX。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/description.py" />
      <source>Pictures</source>
      <translation>图片</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/description.py" />
      <source>The cells of the learned columns can be worked out from those numbers.</source>
      <translation>参与学习的各列的单元格可以从这些数值推算出来。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/description.py" />
      <source>The columns {names}</source>
      <translation>以下各列：{names}</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/file.py" />
      <source>{name} is damaged, or is no alapp model. Copy it again, or save the model anew.</source>
      <translation>{name} 已损坏，或不是 alapp 模型。请重新复制，或重新保存模型。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/file.py" />
      <source>{name} is for onnxruntime. To use the model in alapp, save it as {suffix}.</source>
      <translation>{name} 是供 onnxruntime 使用的。要在 alapp 中使用该模型，请将其保存为 {suffix}。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/file.py" />
      <source>{name} is from a newer alapp, version {version}. Update alapp to use it.</source>
      <translation>{name} 来自更新的 alapp（版本 {version}）。请更新 alapp 后再使用。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/file.py" />
      <source>{name} is from alapp {version}, whose models this version cannot use. Use that version, or save the model again from its project.</source>
      <translation>{name} 来自 alapp {version}，当前版本无法使用其模型。请使用那个版本，或从其项目重新保存模型。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/inputs.py" />
      <source>a table or texts</source>
      <translation>表格或文本</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/inputs.py" />
      <source>pictures</source>
      <translation>图片</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/inputs.py" />
      <source>{file}: the id column “{name}” has empty or repeated cells. Make the ids unique.</source>
      <translation>{file}：标识列“{name}”有空的或重复的单元格。请确保标识唯一。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/inputs.py" />
      <source>{name} is another kind of data than the model learned from. Choose {wanted}.</source>
      <translation>{name} 与模型学习时所用的数据不是同一类。请选择{wanted}。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/inputs.py" />
      <source>{name} lacks columns that the model learned from: {columns}. Add them, or stop learning from them in the project.</source>
      <translation>{name} 缺少模型学习所用的列：{columns}。请补上这些列，或在项目中不再用它们学习。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/model.py" />
      <source>Predicting</source>
      <translation>正在预测</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/model.py" />
      <source>This model needs a pretrained model that is not installed here, or does not load. Install it with 'alapp models fetch'.</source>
      <translation>此模型需要的预训练模型尚未安装，或无法加载。请用 'alapp models fetch' 安装。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/model.py" />
      <source>This model was fitted without your own vectors, since new data has none. It may be less accurate than the one in the project.</source>
      <translation>新数据没有自有向量，因此拟合此模型时没有使用它们。它可能不如项目中的模型准确。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/model.py" />
      <source>{count} item could not be read, so it has no label.</source>
      <translation>有 {count} 个条目无法读取，因此没有标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/model.py" />
      <source>{count} item is unlike those that the model learned from, and is marked as unusual.</source>
      <translation>有 {count} 个条目与模型学习过的条目不同，已标记为异常。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/model.py" />
      <source>{count} items are unlike those that the model learned from, and are marked as unusual.</source>
      <translation>有 {count} 个条目与模型学习过的条目不同，已标记为异常。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/model.py" />
      <source>{count} items could not be read, so they have no label.</source>
      <translation>有 {count} 个条目无法读取，因此没有标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/names.py" />
      <source>{name} names no kind of model. End it in {suffix}, or for pictures in {onnx}.</source>
      <translation>从 {name} 看不出模型的类型。请以 {suffix} 结尾；图片模型也可以用 {onnx}。</translation>
    </message>
    <message>
      <location filename="../../alapp/kept/saving.py" />
      <source>{reason} Save it as {suffix}.</source>
      <translation>{reason}请保存为 {suffix}。</translation>
    </message>
    <message>
      <location filename="../../alapp/learn/accuracy.py" />
      <source>Estimating the accuracy</source>
      <translation>正在估计准确率</translation>
    </message>
    <message>
      <location filename="../../alapp/learn/flat_map.py" />
      <source>Arranging the map</source>
      <translation>正在排布分布图</translation>
    </message>
    <message>
      <location filename="../../alapp/learn/flat_map.py" />
      <source>Finding neighbours</source>
      <translation>正在查找相似条目</translation>
    </message>
    <message>
      <location filename="../../alapp/learn/flat_map.py" />
      <source>Placing items on the map</source>
      <translation>正在把条目放到分布图上</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/codebook.py" />
      <source>It is not clear whether “{text}” in {file} is a heading or a class. Head the column of class names “name”.</source>
      <translation>无法确定 {file} 中的“{text}”是表头还是类别。请把类别名称所在列的表头写成“name”。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/codebook.py" />
      <source>{file} has no column of class names. Head that column “name”.</source>
      <translation>{file} 没有类别名称列。请把该列的表头写为“name”。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/codebook.py" />
      <source>{file} lists “{name}” more than once. Give each class one row.</source>
      <translation>{file} 多次列出“{name}”。每个类别请只写一行。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/codebook.py" />
      <source>{file} names no class. Write one in each row.</source>
      <translation>{file} 中没有类别名称。请在每一行写一个。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/codebook.py" />
      <source>{file}: the row with “{text}” has no name. Give it one, or remove the row.</source>
      <translation>{file}：含“{text}”的行没有名称。请填写名称，或删除该行。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/downloads.py" />
      <source>Looking for files</source>
      <translation>正在查找文件</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/duplicates.py" />
      <source>Comparing titles</source>
      <translation>正在比较标题</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/duplicates.py" />
      <source>Looking for duplicates</source>
      <translation>正在查找重复记录</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/existing.py" />
      <source>A model gave this label, so it was not taken as an answer.</source>
      <translation>此标签由模型给出，因此未当作回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/existing.py" />
      <source>Choose the columns that hold the labels.</source>
      <translation>请选择存放标签的列。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/existing.py" />
      <source>It is in no subfolder, so it has no label.</source>
      <translation>它不在任何子文件夹中，因此没有标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/existing.py" />
      <source>It is listed with different labels: {labels}.</source>
      <translation>它被列出了不同的标签：{labels}。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/existing.py" />
      <source>It is not clear which column of {file} holds the labels. Name it “label”.</source>
      <translation>无法确定 {file} 的哪一列是标签。请将该列命名为“label”。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/existing.py" />
      <source>No column of {file} names items of this project. Add a column “key” with keys such as “{key}”.</source>
      <translation>{file} 中没有一列能对应本项目的条目。请添加名为“key”的列，填入“{key}”这样的标识。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/existing.py" />
      <source>No single item has this key.</source>
      <translation>此标识无法对应到唯一的条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/existing.py" />
      <source>The groups come from “{name}”, so it cannot give labels.</source>
      <translation>分组取自“{name}”，因此它不能提供标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/existing.py" />
      <source>{file} has no label set “{name}”. It has: {names}.</source>
      <translation>{file} 没有标签集“{name}”。其中有：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/existing.py" />
      <source>{file} needs a column of keys and a column of labels. Add the other.</source>
      <translation>{file} 需要一列标识和一列标签。请补上缺少的一列。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/existing.py" />
      <source>{folder} has no subfolders to take labels from. Choose another way.</source>
      <translation>{folder} 没有可用作标签的子文件夹。请另选一种方式。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/folders.py" />
      <source>Its name is not valid text. Rename it.</source>
      <translation>其名称不是有效的文本。请重命名。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/folders.py" />
      <source>The folder cannot be opened: {why}.</source>
      <translation>无法打开文件夹：{why}。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/folders.py" />
      <source>{count} file ({size} MB) is only in the cloud, as with OneDrive or iCloud. Reading it downloads it.</source>
      <translation>有 {count} 个文件（{size} MB）只在云端，例如 OneDrive 或 iCloud。读取时会将其下载。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/folders.py" />
      <source>{count} files ({size} MB) are only in the cloud, as with OneDrive or iCloud. Reading them downloads them.</source>
      <translation>有 {count} 个文件（{size} MB）只在云端，例如 OneDrive 或 iCloud。读取时会将其下载。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/folders.py" />
      <source>{path} cannot be reached. Reconnect its drive, or say where it has moved to.</source>
      <translation>无法访问 {path}。请重新连接其所在的磁盘，或指定它的新位置。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/grouping.py" />
      <source>No file’s path has the part {rule!r}. Choose another part.</source>
      <translation>没有任何文件的路径含有 {rule!r} 这一部分。请选择其他部分。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/grouping.py" />
      <source>The rows of a table have no file names. Take the groups from a column.</source>
      <translation>表格的行没有文件名。请按某一列分组。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/grouping.py" />
      <source>These pictures have no columns. Take the groups from their subfolders or file names.</source>
      <translation>这些图片没有列。请按子文件夹或文件名分组。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/grouping.py" />
      <source>{count} group. Items: {sizes}.</source>
      <translation>{count} 个分组。条目数：{sizes}。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/grouping.py" />
      <source>{count} groups. Items in each: {sizes}.</source>
      <translation>{count} 个分组。每组条目数：{sizes}。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/grouping.py" />
      <source>{count} item has no group, and stands alone.</source>
      <translation>有 {count} 个条目没有分组，自成一组。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/grouping.py" />
      <source>{count} items have no group, and each stands alone.</source>
      <translation>有 {count} 个条目没有分组，各自成一组。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/grouping.py" />
      <source>{rule!r} names no part of a path. Write folder, folder:1, name, name:1, name:1-2 or number:1.</source>
      <translation>{rule!r} 不是路径的某个部分。请写 folder、folder:1、name、name:1、name:1-2 或 number:1。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/grouping.py" />
      <source>“{name}” holds labels or pictures. Take the groups from another column.</source>
      <translation>“{name}”存放的是标签或图片。请按其他列分组。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/folder_files.py" />
      <source>It is another kind of file than the rest, and was not read.</source>
      <translation>此文件与其余文件的类型不同，未被读取。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/folder_files.py" />
      <source>{count} files such as this are of another kind than the rest, and were not read.</source>
      <translation>包括此文件在内的 {count} 个文件与其余文件的类型不同，未被读取。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/intensity.py" />
      <source>A colour channel of this and similar pictures is much dimmer than the others, so it is shown brighter than it was measured.</source>
      <translation>此图片及同类图片的某个颜色通道比其他通道暗得多，因此显示得比实测值更亮。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/intensity.py" />
      <source>It is on another scale than the other pictures, so it is shown in a range of its own.</source>
      <translation>它的数值尺度与其他图片不同，因此按它自己的范围显示。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/intensity.py" />
      <source>It looks black beside the brightest pictures.</source>
      <translation>与最亮的图片相比，它看起来是黑的。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/metadata.py" />
      <source>Its columns were not taken in. {reason}</source>
      <translation>未导入它的列。{reason}</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/metadata.py" />
      <source>No column of {file} names pictures in its folder.</source>
      <translation>{file} 中没有任何一列指向其文件夹中的图片。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/metadata.py" />
      <source>The metadata table does not list this picture, so its columns are empty.</source>
      <translation>元数据表未列出此图片，因此其各列为空。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/metadata.py" />
      <source>The metadata table does not list {count} pictures, such as this one, so their columns are empty.</source>
      <translation>元数据表未列出包括此图片在内的 {count} 张图片，因此它们的各列为空。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/metadata.py" />
      <source>This table was not read. To give the pictures its columns, open the table itself.</source>
      <translation>未读取此表格。若要让图片带上它的列，请直接打开该表格。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/metadata.py" />
      <source>{count} row names a picture that is not in the folder: “{name}”.</source>
      <translation>{count} 行所列的图片不在文件夹中：“{name}”。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/metadata.py" />
      <source>{count} rows name pictures that are not in the folder, such as “{name}”.</source>
      <translation>{count} 行所列的图片不在文件夹中，例如“{name}”。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/metadata.py" />
      <source>{file} has several rows for {name}. Keep one, or open the table itself.</source>
      <translation>{file} 中有多行对应 {name}。请只保留一行，或直接打开该表格。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/oddities.py" />
      <source>Data row {row}</source>
      <translation>第 {row} 个数据行</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/oddities.py" />
      <source>It holds no values, like a line of units. It was kept as an item.</source>
      <translation>此行没有数值，像是单位行。已保留为条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/oddities.py" />
      <source>It looks like a row of totals. It was kept as an item.</source>
      <translation>此行像是合计行。已保留为条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/oddities.py" />
      <source>“{one}” and “{other}” differ only in case, and are kept apart.</source>
      <translation>“{one}”和“{other}”只有大小写不同，仍分开处理。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/picture_column.py" />
      <source>Both {one} and {other} hold pictures with these names. Add a column that gives each row's folder.</source>
      <translation>{one} 和 {other} 中都有这些名称的图片。请添加一列，注明每行所在的文件夹。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/picture_column.py" />
      <source>It names pictures that were not found. Put the table in or next to their folder.</source>
      <translation>其中列出的图片未找到。请把表格放在图片文件夹之内或旁边。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/picture_column.py" />
      <source>Its full paths lead to no pictures on this computer, and their ends fit no one folder here. Make them start from the table's folder.</source>
      <translation>其中的完整路径在这台电脑上找不到图片，路径的末尾也无法对应到这里的唯一文件夹。请让路径从表格所在的文件夹开始。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/importing/picture_column.py" />
      <source>{file}: {reason}</source>
      <translation>{file}：{reason}</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/limits.py" />
      <source>{file} has a cell of more than {limit:g} MB. Shorten it, or look for a quote that is never closed.</source>
      <translation>{file} 中有单元格超过 {limit:g} MB。请缩短它，或检查是否有未闭合的引号。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/limits.py" />
      <source>{file} has more than {limit:,} columns. Keep those that matter.</source>
      <translation>{file} 超过 {limit:,} 列。请只保留有用的列。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/limits.py" />
      <source>{file} has more than {limit:,} rows. Split it up.</source>
      <translation>{file} 超过 {limit:,} 行。请拆分文件。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/limits.py" />
      <source>{file} holds more than {limit:g} GB of data. Split it up.</source>
      <translation>{file} 的数据超过 {limit:g} GB。请拆分文件。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/own_vectors.py" />
      <source>{count} item has no vector, so the model goes by its content alone.</source>
      <translation>有 {count} 个条目没有向量，模型只依据其内容。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/own_vectors.py" />
      <source>{count} items have no vector, so the model goes by their content alone.</source>
      <translation>有 {count} 个条目没有向量，模型只依据其内容。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/pictures/decoders/dicom.py" />
      <source>This DICOM file holds no picture, but a report, a plan or the like.</source>
      <translation>此 DICOM 文件不含图片，而是报告、计划或类似内容。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/pictures/decoders/pages.py" />
      <source>Its bands hold more than {limit:g} GB. Cut it into smaller tiles.</source>
      <translation>其各波段的数据合计超过 {limit:g} GB。请将其切分为更小的图块。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/pictures/decoders/pages.py" />
      <source>This {kind} file uses the compression “{compression}”, which alapp cannot decode. Export it again without compression.</source>
      <translation>此 {kind} 文件使用“{compression}”压缩，alapp 无法解码。请以不压缩的方式重新导出。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/pictures/decoding.py" />
      <source>It cannot be opened: {why}.</source>
      <translation>无法打开：{why}。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/pictures/decoding.py" />
      <source>It is not a picture of a kind that alapp reads. Save it again as PNG, JPEG or TIFF.</source>
      <translation>alapp 无法读取这种图片。请另存为 PNG、JPEG 或 TIFF。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/pictures/decoding.py" />
      <source>It is too large: the limit is {limit} megapixels. Shrink it.</source>
      <translation>图片过大，上限为 {limit} 百万像素。请缩小图片。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/pictures/decoding.py" />
      <source>The file is not there. Put it back, or rescan the data.</source>
      <translation>文件不存在。请放回原处，或检查数据变动。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/pictures/decoding.py" />
      <source>The picture is damaged or cut off. Replace it with a good copy.</source>
      <translation>图片已损坏或不完整。请换成完好的副本。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/pool.py" />
      <source>{count} cells, such as “{cell}” in data row {row}, are not numbers or dates like the others. The model takes them as empty.</source>
      <translation>有 {count} 个单元格与其他的不同，不是数字或日期，如第 {row} 个数据行的“{cell}”。模型将其视为空值。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/pool.py" />
      <source>“{cell}” in data row {row} is not a number or date like the others. The model takes it as empty.</source>
      <translation>第 {row} 个数据行的“{cell}”与其他行不同，不是数字或日期。模型将其视为空值。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/delimited.py" />
      <source>A quote in this row is not closed properly, so it was read as text.</source>
      <translation>此行有引号未正确闭合，已按普通文本读取。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/delimited.py" />
      <source>A quoted cell in data row {row} has lines that look like rows. If they are, remove the stray quotes.</source>
      <translation>第 {row} 个数据行中，引号内的单元格含有看似独立行的内容。如果确实是独立的行，请删除多余的引号。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/delimited.py" />
      <source>More irregular rows follow. All were kept.</source>
      <translation>后面还有不规则的行，均已保留。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/delimited.py" />
      <source>The header is one name short, so the first column was taken for the names of the rows.</source>
      <translation>表头少一个名称，因此第一列被视为行名。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/delimited.py" />
      <source>The number of cells is {found}, not {expected}. The row was kept; check its separators and quotes.</source>
      <translation>此行有 {found} 个单元格，应为 {expected} 个。该行已保留，请检查分隔符和引号。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/delimited.py" />
      <source>{file} cannot be split at {text!r}. Choose one character.</source>
      <translation>无法用 {text!r} 分隔 {file}。请选择单个字符。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/delimited.py" />
      <source>{file} is not a table. Save it from a spreadsheet as CSV or xlsx.</source>
      <translation>{file} 不是表格。请在电子表格软件中另存为 CSV 或 xlsx。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/parquet.py" />
      <source>There is not enough memory to read {file}. Split it up.</source>
      <translation>内存不足，无法读取 {file}。请将其拆分。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/parquet.py" />
      <source>{file} is damaged, or is not Parquet. Export it again.</source>
      <translation>{file} 已损坏，或不是 Parquet 文件。请重新导出。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/parquet.py" />
      <source>{file} uses a feature of Parquet that alapp cannot read ({feature}). Export it without.</source>
      <translation>{file} 使用了 alapp 无法读取的 Parquet 功能（{feature}）。请不使用该功能重新导出。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/plain_text.py" />
      <source>It is empty.</source>
      <translation>此文件为空。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/plain_text.py" />
      <source>Reading {file}</source>
      <translation>正在读取 {file}</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/plain_text.py" />
      <source>{file} holds references in {format} format. Export them as RIS.</source>
      <translation>{file} 包含 {format} 格式的文献。请将其导出为 RIS。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/records.py" />
      <source>{place} is not a JSON object. Each line must hold one whole object.</source>
      <translation>{place} 不是 JSON 对象。每行必须是一个完整的对象。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/references/tagged.py" />
      <source>The record before this line has no end. It was kept, but may be cut off.</source>
      <translation>此行之前的记录没有结束标记。该记录已保留，但可能不完整。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/references/tagged.py" />
      <source>{file} holds no {format} records. Export it again.</source>
      <translation>{file} 中没有 {format} 记录。请重新导出。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/registry.py" />
      <source>It has no data rows.</source>
      <translation>其中没有数据行。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/registry.py" />
      <source>{file} is not a table. Choose a CSV, TSV, Excel, ODS, Parquet, JSON Lines, RIS, MEDLINE or text file, or a folder.</source>
      <translation>{file} 不是表格。请选择 CSV、TSV、Excel、ODS、Parquet、JSON Lines、RIS、MEDLINE 或文本文件，或选择文件夹。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/workbooks/reader.py" />
      <source>The sheet “{sheet}” of {file} spans too many cells, since it reaches to {cells}. Delete stray cells far from the table.</source>
      <translation>{file} 的工作表“{sheet}”一直延伸到 {cells}，跨越的单元格过多。请删除远离表格的零散单元格。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/workbooks/reader.py" />
      <source>The sheet “{sheet}” was read. The workbook has others to choose from.</source>
      <translation>已读取工作表“{sheet}”。工作簿中还有其他工作表可选。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/workbooks/reader.py" />
      <source>{file} has a sheet that spans too many cells. Delete stray cells far from the table, or save it as CSV.</source>
      <translation>{file} 中有工作表的范围过大。请删除远离表格的零散单元格，或另存为 CSV。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/workbooks/reader.py" />
      <source>{file} has no sheet “{sheet}”. Choose one of: {sheets}.</source>
      <translation>{file} 没有工作表“{sheet}”。请从以下选择：{sheets}。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/workbooks/reader.py" />
      <source>{file} is damaged, or is not a workbook. Open it in a spreadsheet and save it again.</source>
      <translation>{file} 已损坏，或不是工作簿。请用电子表格软件打开并重新保存。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/readers/workbooks/reader.py" />
      <source>{file} is locked with a password. Save a copy without one.</source>
      <translation>{file} 有密码保护。请另存一份不带密码的副本。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/reading.py" />
      <source>Looking at the columns</source>
      <translation>正在检查各列</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/reading.py" />
      <source>There is no file or folder {path}. Check the name and its drive.</source>
      <translation>文件或文件夹 {path} 不存在。请检查名称及其所在的磁盘。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/reading.py" />
      <source>alapp does not read this kind of picture. Save it as PNG, JPEG or TIFF.</source>
      <translation>alapp 无法读取这种图片。请另存为 PNG、JPEG 或 TIFF。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/reading.py" />
      <source>alapp does not read {count} pictures of this or a similar kind. Save them as PNG, JPEG or TIFF.</source>
      <translation>有 {count} 张这种或类似格式的图片，alapp 无法读取。请另存为 PNG、JPEG 或 TIFF。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/reading.py" />
      <source>{file}: data rows {first} and {second} have the same id “{id}” in the column “{name}”. Make the ids unique, or choose no id column.</source>
      <translation>{file}：第 {first} 和第 {second} 个数据行在“{name}”列中的标识都是“{id}”。请让标识各不相同，或不使用标识列。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/reading.py" />
      <source>{file}: the id column “{name}” is empty in data row {row}. Fill it in, or choose no id column.</source>
      <translation>{file}：标识列“{name}”在第 {row} 个数据行为空。请补全，或不使用标识列。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/reading.py" />
      <source>{folder} holds no pictures, tables or texts that alapp reads. Choose another folder.</source>
      <translation>{folder} 中没有 alapp 能读取的图片、表格或文本。请选择其他文件夹。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/reading.py" />
      <source>{folder} holds pictures, so it has no column “{name}”. Name no column.</source>
      <translation>{folder} 中是图片，没有“{name}”列。请不要指定列。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/reading.py" />
      <source>{name!r} is no kind of row to put back. Choose from: {names}.</source>
      <translation>{name!r} 不是可放回的行类型。请从以下各项中选择：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/reading.py" />
      <source>{path} cannot be read: {why}. Check that you may open it, and that no other program holds it.</source>
      <translation>无法读取 {path}：{why}。请确认您有权打开它，且没有其他程序占用。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/row_labels.py" />
      <source>In data row {row}, the 0/1 columns differ from “{name}”, which was read. If you edited the 0/1 columns, take the labels from those instead.</source>
      <translation>第 {row} 个数据行的 0/1 列与已读取的“{name}”不一致。如果您修改的是 0/1 列，请改从这些列读取标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/row_labels.py" />
      <source>In {count} rows, such as data row {row}, the 0/1 columns differ from “{name}”, which was read. If you edited the 0/1 columns, take the labels from those instead.</source>
      <translation>有 {count} 行（例如第 {row} 个数据行）的 0/1 列与已读取的“{name}”不一致。如果您修改的是 0/1 列，请改从这些列读取标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/row_labels.py" />
      <source>It lists several labels ({labels}), and an item has one class. It stays unlabeled.</source>
      <translation>它列出了多个标签（{labels}），而一个条目只能属于一个类别，因此保持未标注。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/row_labels.py" />
      <source>The codebook has no code {code}, so it became a class of its own.</source>
      <translation>编码手册中没有编码 {code}，因此它成了一个单独的类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/row_labels.py" />
      <source>The columns {names} hold 1 and 2, and either could mean yes. Write 1 for yes and 0 for no.</source>
      <translation>{names} 这些列含有 1 和 2，两者都可能表示“是”。请用 1 表示“是”，用 0 表示“否”。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/row_labels.py" />
      <source>“{cell}” in the column “{name}” is neither yes nor no, so the row stays unlabeled. Write 1 or 0.</source>
      <translation>“{name}”列中的“{cell}”既不是“是”也不是“否”，因此该行保持未标注。请写 1 或 0。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/sync/picture_changes.py" />
      <source>A picture from another folder has the same path. Rename this one.</source>
      <translation>另一文件夹中有图片与它路径相同。请重命名这张图片。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/sync/picture_changes.py" />
      <source>Comparing pictures</source>
      <translation>正在比对图片</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/sync/placing.py" />
      <source>{path} holds too few of this project's items, so nothing was changed. Choose where the data are now.</source>
      <translation>{path} 中属于本项目的条目太少，因此未作更改。请选择数据现在所在的位置。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/sync/rereading.py" />
      <source>Its header is not what it was at import. The project keeps its own names, and reads {pairs}.</source>
      <translation>它的表头与导入时不同。项目保留原有列名，并将{pairs}。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/sync/rereading.py" />
      <source>“{theirs}” as “{ours}”</source>
      <translation>“{theirs}”读作“{ours}”</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/sync/row_changes.py" />
      <source>{file} lacks the column “{name}”, without which its rows cannot be told apart. Put it back.</source>
      <translation>{file} 缺少用来区分各行的“{name}”列。请恢复该列。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/sync/updating.py" />
      <source>{name} is a file. Choose the folder that holds the pictures.</source>
      <translation>{name} 是文件。请选择存放图片的文件夹。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/sync/updating.py" />
      <source>{name} is already in the project. Rescan to take in its changes.</source>
      <translation>{name} 已在项目中。如需读入其变动，请使用“检查数据变动”。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/sync/updating.py" />
      <source>{name} is another kind of data than the project's. Start a new project for it.</source>
      <translation>{name} 与本项目的数据类型不同。请为它新建项目。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>All its rows are hidden. They were read all the same.</source>
      <translation>它的所有行都被隐藏，但仍已读取。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{count} empty row was passed over.</source>
      <translation>已略过 {count} 个空行。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{count} empty rows were passed over.</source>
      <translation>已略过 {count} 个空行。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{count} further header row</source>
      <translation>另外 {count} 行表头</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{count} further header rows</source>
      <translation>另外 {count} 行表头</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{count} hidden or filtered row</source>
      <translation>{count} 行被隐藏或筛选掉的数据</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{count} hidden or filtered rows</source>
      <translation>{count} 行被隐藏或筛选掉的数据</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{count} remark under the table</source>
      <translation>表格下方的 {count} 行附注</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{count} remarks under the table</source>
      <translation>表格下方的 {count} 行附注</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{count} row of totals</source>
      <translation>{count} 行合计</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{count} row of units</source>
      <translation>{count} 行单位</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{count} row that repeats the header</source>
      <translation>{count} 行重复的表头</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{count} rows of totals</source>
      <translation>{count} 行合计</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{count} rows of units</source>
      <translation>{count} 行单位</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{count} rows that repeat the header</source>
      <translation>{count} 行重复的表头</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{count} title row above the header</source>
      <translation>表头上方的 {count} 行标题</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{count} title rows above the header</source>
      <translation>表头上方的 {count} 行标题</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/aside.py" />
      <source>{rows} (“{cells}”)</source>
      <translation>{rows}（“{cells}”）</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/decoding.py" />
      <source>It was read as {encoding}. If letters look wrong, choose another encoding.</source>
      <translation>已按 {encoding} 编码读取。如有乱码，请另选编码。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/decoding.py" />
      <source>{file} does not hold text. Save it again as plain text.</source>
      <translation>{file} 的内容不是文本。请将其另存为纯文本。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/decoding.py" />
      <source>{file} is not a table in the encoding {encoding}. Choose its encoding, or save it again as CSV.</source>
      <translation>{file} 不是 {encoding} 编码的表格。请选择正确的编码，或重新另存为 CSV。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/decoding.py" />
      <source>{file} was saved while it was being read. Try again.</source>
      <translation>读取 {file} 时它被重新保存了。请重试。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/header.py" />
      <source>The first row looks like data, so the columns are numbered. If it is a header, set the header row.</source>
      <translation>第一行看起来是数据，因此各列以编号命名。如果它是表头，请设置表头行。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/header.py" />
      <source>{file} has no row {row}. Choose another header row.</source>
      <translation>{file} 没有第 {row} 行。请另选表头行。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/loading.py" />
      <source>It has these further columns: {names}.</source>
      <translation>多出以下列：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/loading.py" />
      <source>It lacks these columns, which stay empty in its new rows: {names}.</source>
      <translation>缺少以下列，新增的行中这些列将留空：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/loading.py" />
      <source>The workbook hides these columns, so they start out neither shown nor learned from: {names}.</source>
      <translation>工作簿隐藏了以下各列，因此它们默认既不显示，也不用于学习：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/loading.py" />
      <source>{file} has no column in common with the rows before it. Check its header row.</source>
      <translation>{file} 与先前的行没有相同的列。请检查表头行。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/loading.py" />
      <source>{file} has no column “{name}”. Choose one of: {names}.</source>
      <translation>{file} 没有“{name}”列。请从以下选择：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/raw_table.py" />
      <source>{file} has no data rows. Choose a table that has some.</source>
      <translation>{file} 没有数据行。请选择有数据的表格。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/raw_table.py" />
      <source>{file}, line {line}</source>
      <translation>{file} 第 {line} 行</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/tables/roles.py" />
      <source>It seems to say who or where an item is from, so it is not learned from. Take the groups from it, or switch learning on under Columns.</source>
      <translation>它似乎表示条目来自何人或何处，因此不参与学习。可以按它分组，或在“列”中开启学习。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/cells.py" />
      <source>{names} and {count} more</source>
      <translation>{names}，另有 {count} 个</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/doubtful_numbers.py" />
      <source>“{cell}” was read as a decimal. If it lists ticked options, set the role to category.</source>
      <translation>“{cell}”已按小数读取。如果它列出的是勾选的选项，请将类型设为分类。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/doubtful_numbers.py" />
      <source>“{cell}” was read as a list of ticked options. If it is a decimal, set the role to number.</source>
      <translation>“{cell}”已按勾选的选项列表读取。如果它是小数，请将类型设为数值。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/doubtful_numbers.py" />
      <source>“{cell}” was read as a list of ticked options. If it is one number, set the role to number.</source>
      <translation>“{cell}”被读作勾选项列表。如果它是一个数，请将类型设为数值。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/doubtful_numbers.py" />
      <source>“{cell}” was read as a number. If it is a spreadsheet's date, {date}, set the role to date.</source>
      <translation>“{cell}”已按数值读取。如果它是电子表格的日期（{date}），请将类型设为日期。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/doubtful_numbers.py" />
      <source>“{cell}” was read as one number. If it lists ticked options, set the role to category.</source>
      <translation>“{cell}”被读作一个数。如果它是勾选项列表，请将类型设为分类。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/doubtful_numbers.py" />
      <source>“{cell}” was read as the date {date}, as spreadsheets count days. If that is wrong, set the role to number.</source>
      <translation>“{cell}”已按电子表格的日期序号读作 {date}。如果不对，请将类型设为数值。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/joined_cells.py" />
      <source>“{cell}” was taken as one class. If it is several, join them as in the other cells.</source>
      <translation>“{cell}”被当作一个类别。如果它是多个类别，请像其他单元格那样连接。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/joined_cells.py" />
      <source>“{cell}” was taken as several classes. If it is one, write it as ['{cell}'].</source>
      <translation>“{cell}”被当作多个类别。如果它是一个类别，请写成 ['{cell}']。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/label_cells.py" />
      <source>{count} cells, such as “{cell}”, list several labels. Unless an item can have more than one, their rows stay unlabeled.</source>
      <translation>{count} 个单元格（如“{cell}”）列出了多个标签。除非允许一个条目有多个类别，否则这些行保持未标注。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/label_cells.py" />
      <source>“{cell}” lists several labels. Unless an item can have more than one, its row stays unlabeled.</source>
      <translation>“{cell}”列出了多个标签。除非允许一个条目有多个类别，否则该行保持未标注。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/label_cells.py" />
      <source>“{cell}” was taken as a class. If it means no label, empty those cells.</source>
      <translation>“{cell}”已被视为一个类别。如果它表示没有标签，请清空这些单元格。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/label_cells.py" />
      <source>“{cell}” was taken as no label in {count} row. If it is a class, write it as ['{cell}'].</source>
      <translation>有 {count} 行的“{cell}”被视为没有标签。如果它是一个类别，请写成 ['{cell}']。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/label_cells.py" />
      <source>“{cell}” was taken as no label in {count} rows. If it is a class, write it as ['{cell}'].</source>
      <translation>有 {count} 行的“{cell}”被视为没有标签。如果它是一个类别，请写成 ['{cell}']。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/spellings.py" />
      <source>Column “{name}”</source>
      <translation>“{name}”列</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/spellings.py" />
      <source>It is spelled differently from the earlier rows, so “{cell}” may be misread. Save both files alike.</source>
      <translation>其写法与先前的行不同，“{cell}”可能被读错。请用相同的格式保存两个文件。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/spellings.py" />
      <source>“{cell}” can be read two ways, and was read as {reading}. If that is wrong, set the date order.</source>
      <translation>“{cell}”有两种读法，已读作 {reading}。如果不对，请设置日期顺序。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/spellings.py" />
      <source>“{cell}” can be read two ways, and was read as {reading}. If that is wrong, set the decimal mark.</source>
      <translation>“{cell}”有两种读法，已读作 {reading}。如果不对，请设置小数点。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/values/spellings.py" />
      <source>“{cell}” was read with the year last. If it comes first, write it with four digits.</source>
      <translation>“{cell}”已按年份在末尾读取。如果年份在开头，请用四位数字书写年份。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/vector_files.py" />
      <source>No key in {file} names an item. Keys here look like “{key}”.</source>
      <translation>{file} 中没有任何标识对应条目。这里的标识形如“{key}”。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/vector_files.py" />
      <source>The keys in {file} count from 0, but those here count from 1. Add 1.</source>
      <translation>{file} 中的标识从 0 开始，而这里的标识从 1 开始。请加 1。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/vector_files.py" />
      <source>The rows were taken in the order of an export, where 2.png comes before 10.png and case is ignored. If they are in another order, give a Parquet file with a “key” column.</source>
      <translation>各行按导出的顺序对应条目：2.png 排在 10.png 之前，且不区分大小写。如果顺序不同，请提供带“key”列的 Parquet 文件。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/vector_files.py" />
      <source>The vectors in {file} differ in length. Make them equal.</source>
      <translation>{file} 中的向量长度不一。请使其一致。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/vector_files.py" />
      <source>{count} vector was left out, because no item has its key “{key}”.</source>
      <translation>有 {count} 个向量被略去，因为没有条目的标识是“{key}”。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/vector_files.py" />
      <source>{count} vectors were left out, because no item has their keys, such as “{key}”.</source>
      <translation>有 {count} 个向量被略去，因为没有条目与其标识对应，例如“{key}”。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/vector_files.py" />
      <source>{file} has several vectors for “{key}”. Keep one.</source>
      <translation>{file} 中“{key}”有多个向量。请只保留一个。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/vector_files.py" />
      <source>{file} has {rows:,} rows, but there are {items:,} items. Give a row for each item, or a Parquet file with a “key” column.</source>
      <translation>{file} 有 {rows:,} 行，但条目有 {items:,} 个。请为每个条目提供一行，或提供带“key”列的 Parquet 文件。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/vector_files.py" />
      <source>{file} is damaged, or holds no plain array of numbers with one row for each item.</source>
      <translation>{file} 已损坏，或其中不是每个条目一行的普通数值数组。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/vector_files.py" />
      <source>{file} is no .npy or Parquet file. Save the vectors as one.</source>
      <translation>{file} 不是 .npy 或 Parquet 文件。请将向量保存为其中一种。</translation>
    </message>
    <message>
      <location filename="../../alapp/pool/vector_files.py" />
      <source>{file} needs a column named “key”, and either one column of lists of numbers or columns of numbers.</source>
      <translation>{file} 需要一个名为“key”的列，以及一列数值列表或若干数值列。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/audit/withdrawal.py" />
      <source>A class was deleted, split, merged or first used after its audit. Undo restores it.</source>
      <translation>抽检之后有类别被删除、拆分、合并或首次使用。撤销该操作即可恢复。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/audit/withdrawal.py" />
      <source>A later audit has certified other labels for some of its items.</source>
      <translation>之后的一次抽检为其中部分条目认证了不同的标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/audit/withdrawal.py" />
      <source>An answer of its audit was taken back.</source>
      <translation>其抽检中的一个回答已被撤回。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/audit/withdrawal.py" />
      <source>Answers or items have changed since, and its bound is now above the limit.</source>
      <translation>此后回答或条目有变动，其上限现已高于限值。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/audit/withdrawal.py" />
      <source>Its audit allowed only one class for each item.</source>
      <translation>其抽检只允许每个条目有一个类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/audit/withdrawal.py" />
      <source>Its audit did not show every column or page that is shown now.</source>
      <translation>现在显示的某些列或页在抽检时没有显示。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/audit/withdrawal.py" />
      <source>Its audit took imported or merged labels for blind answers.</source>
      <translation>其抽检把导入或合并的标签当成了盲标回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/audit/withdrawal.py" />
      <source>Its audit took rows that differ in an id for copies of each other.</source>
      <translation>其抽检把标识不同的行当成了彼此的副本。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/audit/withdrawal.py" />
      <source>People have corrected more labels than its bound allows for.</source>
      <translation>人工更正的标签数已超出其上限所允许的范围。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/audit/withdrawal.py" />
      <source>Some answers were given when not every class could be named.</source>
      <translation>有些回答是在还不能选择全部类别时给出的。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/audit/withdrawal.py" />
      <source>The certificate was withdrawn. {reason}</source>
      <translation>证书已撤回。{reason}</translation>
    </message>
    <message>
      <location filename="../../alapp/project/audit/withdrawal.py" />
      <source>Too many imported labels, or those of groups or bursts, were neither checked nor audited.</source>
      <translation>既未核对也未经抽检的导入标签、分组标签或连拍标签太多。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/audit/withdrawal.py" />
      <source>Too many items that its audit does not cover could be misses.</source>
      <translation>抽检未涵盖、可能是漏检的条目过多。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/creation.py" />
      <source>A label set needs a name of at most {most} letters, with no colon.</source>
      <translation>标签集的名称最多 {most} 个字符，且不能含冒号。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/creation.py" />
      <source>Give the classes as a list of names, not as one piece of text.</source>
      <translation>请以名称列表的形式给出类别，而不是一段文本。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/creation.py" />
      <source>The name {name} is in use. Choose another for this label set.</source>
      <translation>名称 {name} 已被使用。请为此标签集另选一个。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/creation.py" />
      <source>The seed must be a whole number from 0 to 4294967295, not {seed}.</source>
      <translation>随机种子必须是 0 到 4294967295 之间的整数，不能是 {seed}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/data.py" />
      <source>Changed since it was labeled {name}</source>
      <translation>标注为“{name}”后内容有变动</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/data.py" />
      <source>This project has no item with the key {key}.</source>
      <translation>本项目没有标识为 {key} 的条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/examples.py" />
      <source>1,797 small pictures of the digits 0 to 9, from E. Alpaydin and C. Kaynak.</source>
      <translation>1,797 张数字 0 到 9 的小图片，来自 E. Alpaydin 和 C. Kaynak。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/examples.py" />
      <source>150 flowers measured by E. Anderson. Setosa has petals under 2 cm long, virginica mostly over 5 cm, and versicolor lies between.</source>
      <translation>E. Anderson 测量的 150 朵花。setosa 的花瓣长度不到 2 厘米，virginica 大多超过 5 厘米，versicolor 介于两者之间。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/examples.py" />
      <source>Handwritten digits</source>
      <translation>手写数字</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/examples.py" />
      <source>Iris flowers</source>
      <translation>鸢尾花</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/pictures.py" />
      <source>Looking for copies</source>
      <translation>正在查找副本</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/source_labels.py" />
      <source>Its cells seem to list several classes, but an item has one class here. If it can have more, create the project again with --multiple, or multiple=True in Python.</source>
      <translation>它的单元格似乎列出了多个类别，但这里每个条目只有一个类别。如果可以有多个，请加上 --multiple（在 Python 中为 multiple=True）重新创建项目。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/source_labels.py" />
      <source>None of these</source>
      <translation>都不是</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/source_labels.py" />
      <source>The source's label was corrected to {name}</source>
      <translation>数据源中的标签已更正为“{name}”</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/source_labels.py" />
      <source>These label cells need a look too.</source>
      <translation>这些标签单元格也需要查看。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/source_labels.py" />
      <source>{key} and {count} other</source>
      <translation>{key} 及另外 {count} 个</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/source_labels.py" />
      <source>{key} and {count} others</source>
      <translation>{key} 及另外 {count} 个</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/source_labels.py" />
      <source>{names} differ only in case. Merge them if they are one class.</source>
      <translation>{names} 仅大小写不同。如果是同一个类别，请将它们合并。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/traces.py" />
      <source>{path} could not be deleted: {cause}.</source>
      <translation>无法删除 {path}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/data/watcher.py" />
      <source>Watching for new items</source>
      <translation>正在监视新条目</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/column_values.py" />
      <source>The column “{name}” holds no numbers or dates. Use = or != with it.</source>
      <translation>“{name}”列不含数字或日期。请对它使用 = 或 !=。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/column_values.py" />
      <source>“{value}” is not a date. Write it like 2024-01-31.</source>
      <translation>“{value}”不是日期。请写成 2024-01-31 的形式。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/column_values.py" />
      <source>“{value}” is not a number.</source>
      <translation>“{value}”不是数字。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/explanations.py" />
      <source>The model has no guess for this item.</source>
      <translation>模型对这个条目没有猜测。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/explanations.py" />
      <source>The model has no guess yet. Label examples of two classes first.</source>
      <translation>模型还没有猜测。请先标注两个类别的例子。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/explanations.py" />
      <source>The model's guess for this item cannot be traced. Its file may have changed.</source>
      <translation>无法追溯模型对这个条目的猜测。它的文件可能已更改。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/explanations.py" />
      <source>The model's reasons stay hidden during an audit or a random sample.</source>
      <translation>抽检或回答随机样本期间，不显示模型的依据。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/explanations.py" />
      <source>The reasons will appear once the items have been analysed.</source>
      <translation>条目分析完成后会显示理由。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/explanations.py" />
      <source>Working it out…</source>
      <translation>正在计算…</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/groups.py" />
      <source>Clustering similar items</source>
      <translation>正在对相似条目聚类</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/groups.py" />
      <source>Looking for unusual items</source>
      <translation>正在寻找异常条目</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/items.py" />
      <source>You chose this item</source>
      <translation>这是您选择的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/search.py" />
      <source>Comparing</source>
      <translation>正在比对</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/search.py" />
      <source>Searching</source>
      <translation>正在搜索</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/search.py" />
      <source>Sorting</source>
      <translation>正在排序</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/search_syntax.py" />
      <source>A bracket has no partner. Add one, or put the bracket in quotes to find it.</source>
      <translation>有一个括号没有配对。请补上；若要搜索括号本身，请加引号。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/search_syntax.py" />
      <source>A word is missing beside OR, AND, NOT or a bracket. To find those, use quotes.</source>
      <translation>OR、AND、NOT 或括号旁缺少词语。若要搜索它们本身，请加引号。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/search_syntax.py" />
      <source>This search has too many brackets inside each other.</source>
      <translation>这次搜索的括号嵌套太多。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/explore/search_syntax.py" />
      <source>Type a value after “{text}”.</source>
      <translation>请在“{text}”后输入一个值。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/bound_goal.py" />
      <source>Among the likeliest to be in a class that must not be missed</source>
      <translation>它很可能属于不能漏检的类别</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/bound_goal.py" />
      <source>Among the likeliest to be labeled wrongly, so it comes before the audit</source>
      <translation>它很可能被标错，因此在抽检前先确认</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/bound_goal.py" />
      <source>Drawn at random, to check the labels</source>
      <translation>随机抽取，用于检验标签</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/bound_goal.py" />
      <source>It was answered before every class was on offer</source>
      <translation>回答它时还不能选择全部类别</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/bound_goal.py" />
      <source>No person has checked its label</source>
      <translation>还没有人核对过它的标签</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/bound_goal.py" />
      <source>The audit did not cover this item</source>
      <translation>抽检未涵盖此条目</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/bound_goal.py" />
      <source>The blocks are done, but the goal needs more answers</source>
      <translation>区块已全部完成，但达到目标还需更多回答</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/bound_goal.py" />
      <source>You skipped this one. If you skip it again, it counts as a miss</source>
      <translation>您跳过了这个条目。如果再次跳过，它将按漏检计</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/goals.py" />
      <source>A batch's goal is None, ErrorBound(…), MissBound(…) or ShareBound(…).</source>
      <translation>批次的目标应为 None、ErrorBound(…)、MissBound(…) 或 ShareBound(…)。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/goals.py" />
      <source>A goal is None, LeastCost(), FindAll(…), ErrorBound(…), MissBound(…) or ShareBound(…), not {goal!r}.</source>
      <translation>目标应为 None、LeastCost()、FindAll(…)、ErrorBound(…)、MissBound(…) 或 ShareBound(…)，而不是 {goal!r}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>About {count} answer to go.</source>
      <translation>还需约 {count} 条回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>About {count} answers to go.</source>
      <translation>还需约 {count} 条回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>About {left} answers to go, {sample} of them in the audit.</source>
      <translation>还需约 {left} 条回答，其中抽检 {sample} 条。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>An audit of about {sample} answers will begin once every item is analysed.</source>
      <translation>所有条目分析完毕后开始抽检，约需 {sample} 条回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>An audit of {size} random items begins after {count} more answer.</source>
      <translation>再回答 {count} 个后，将开始对 {size} 个随机条目的抽检。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>An audit of {size} random items begins after {count} more answers.</source>
      <translation>再回答 {count} 个后，将开始对 {size} 个随机条目的抽检。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>An estimate comes once the model has been trained on the answers.</source>
      <translation>模型用这些回答训练之后，就会给出估计。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>An estimate comes once the model has learned from a few dozen answers.</source>
      <translation>模型学习几十条回答后即可给出估计。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>An estimate comes once two classes have examples, and a few dozen items have answers.</source>
      <translation>两个类别都有示例、且有几十个条目已回答之后，就会给出估计。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>At least {least} of the {rows} unchecked items will need a person. {outlook}</source>
      <translation>{rows} 个未核对的条目中，至少有 {least} 个需要人工回答。{outlook}</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>Audit: {done} of {size} done. Predictions and the result stay hidden until the last answer.</source>
      <translation>抽检：已完成 {done}/{size}。全部答完之前，不显示预测和结果。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>Audit: {done} of {size} done. Revisit skips before the last answer, or they count as errors.</source>
      <translation>抽检：已完成 {done}/{size}。请在最后一条回答前补答跳过的条目，否则按错误计。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>Confirm the likeliest items first. About {left} answers to go, {sample} of them in the audit.</source>
      <translation>先确认可能性最大的条目。还需约 {left} 条回答，其中抽检 {sample} 条。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>Every item has been answered or skipped.</source>
      <translation>所有条目都已回答或跳过。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>First check {count} answer that was given before every class was on offer.</source>
      <translation>请先核对 {count} 个在还不能选择全部类别时给出的回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>First check {count} answers that were given before every class was on offer.</source>
      <translation>请先核对 {count} 个在还不能选择全部类别时给出的回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>For this goal, most items will need a person: about {left} more answers.</source>
      <translation>要达到此目标，大多数条目需要人工标注：还需约 {left} 条回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>More labels are not helping the model, so most items will need a person.</source>
      <translation>继续标注对模型没有帮助，大多数条目需要人工标注。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>More labels are not helping the model, so most items will need a person: about {left}.</source>
      <translation>继续标注对模型没有帮助，大多数条目需要人工标注：约 {left} 个。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>More labels are not helping: the model is not learning anything from them.</source>
      <translation>继续标注没有帮助：模型没有从中学到东西。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>More labels have stopped helping: the model is sure even of the items it finds hardest.</source>
      <translation>继续标注已无帮助：即使是最难的条目，模型也有把握。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>No item of these classes has been found in this batch yet. Try a search.</source>
      <translation>这个批次中还没有找到这些类别的条目。可以试试搜索。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>Nothing has been found yet. Label an example that you know of, or try a search.</source>
      <translation>还没有找到任何条目。请标注一个您已知的例子，或试试搜索。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>Target reached. {claim}</source>
      <translation>已达到目标。{claim}</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>Target reached: another label is not expected to pay for itself.</source>
      <translation>已达到目标：再标注下去预计得不偿失。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>Target reached: {found} found, an estimated {recall} or more. The estimate cannot see items unlike these, and nothing is certified.</source>
      <translation>已达到目标：找到 {found} 个，估计占全部的 {recall} 或以上。估计看不到与它们不同的条目，也没有任何认证。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>The blocks need {count:,} more answers, or more if they split.</source>
      <translation>各区块还需 {count:,} 条回答，如有拆分则更多。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>The blocks still need answers.</source>
      <translation>各区块还需要更多回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>The budget is spent. Raise it to go on.</source>
      <translation>预算已用完。提高预算即可继续。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>The last audit could only prove {bound}, so the work goes on. {outlook}</source>
      <translation>上次抽检只能证明不超过 {bound}，还需继续。{outlook}</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>There is too little evidence: no item of these classes has been found yet. Try a search.</source>
      <translation>依据不足：还没有找到这些类别的条目。不妨搜索一下。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>With no more finds, {least} of the {rows} unchecked items would need a person. {outlook}</source>
      <translation>如果不再有新发现，{rows} 个未核对的条目中将有 {least} 个需要人工回答。{outlook}</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>{count} item is outside the certificate. Answer it to finish.</source>
      <translation>有 {count} 个条目不在证书范围内，答完即可结束。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>{count} items are outside the certificate. Answer them to finish.</source>
      <translation>有 {count} 个条目不在证书范围内，答完即可结束。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>{found} found. By an estimate, about {count} answer to go.</source>
      <translation>已找到 {found} 个。据估计还需约 {count} 条回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>{found} found. By an estimate, about {count} answers to go.</source>
      <translation>已找到 {found} 个。据估计还需约 {count} 条回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>{outlook} It leaves out {count} skipped item.</source>
      <translation>{outlook}其中不含 {count} 个跳过的条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>{outlook} It leaves out {count} skipped items.</source>
      <translation>{outlook}其中不含 {count} 个跳过的条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>{outlook} The budget covers only {count} more answer.</source>
      <translation>{outlook}预算只够再回答 {count} 条。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>{outlook} The budget covers only {count} more answers.</source>
      <translation>{outlook}预算只够再回答 {count} 条。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>{outlook} This is only a first guess.</source>
      <translation>{outlook}这只是初步估计。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>{outlook} {batch} came later, and has no goal yet.</source>
      <translation>{outlook}{batch}是之后添加的，还没有目标。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>{outlook} {count} skipped or unreadable item counts as a miss until it is answered or removed.</source>
      <translation>{outlook}有 {count} 个已跳过或无法读取的条目，在回答或移除之前按漏检计。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/outlook.py" />
      <source>{outlook} {count} skipped or unreadable items count as misses until they are answered or removed.</source>
      <translation>{outlook}有 {count} 个已跳过或无法读取的条目，在回答或移除之前按漏检计。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/share_goal.py" />
      <source>Drawn at random, to estimate the shares</source>
      <translation>随机抽取，用于估计占比</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/share_goal.py" />
      <source>The random sample does not cover this item</source>
      <translation>随机样本没有覆盖这个条目</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/share_goal.py" />
      <source>You skipped this one, and it keeps the intervals wide</source>
      <translation>您跳过了这个条目，它使区间无法收窄</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/share_outlook.py" />
      <source>A random sample of about {sample} answers will begin once every item is analysed.</source>
      <translation>所有条目分析完毕后开始随机抽样，约需 {sample} 条回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/share_outlook.py" />
      <source>About {left} answers to go, {sample} of them in a random sample.</source>
      <translation>还需约 {left} 条回答，其中随机样本 {sample} 条。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/share_outlook.py" />
      <source>Every item has been answered, so the shares are exact.</source>
      <translation>所有条目都已回答，因此占比是精确值。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/share_outlook.py" />
      <source>First a few dozen answers teach the model. Then a random sample gives the shares.</source>
      <translation>先用几十条回答训练模型，再由随机样本给出占比。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/share_outlook.py" />
      <source>Random sample: the widest interval spans {width} points. About {count} answer to go.</source>
      <translation>随机样本：最宽的区间跨度为 {width} 个百分点。大约还需回答 {count} 次。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/share_outlook.py" />
      <source>Random sample: the widest interval spans {width} points. About {count} answers to go.</source>
      <translation>随机样本：最宽的区间跨度为 {width} 个百分点。大约还需回答 {count} 次。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/share_outlook.py" />
      <source>Skipped items keep an interval {width} points wide. Answer them, or give them a class such as “unclear”.</source>
      <translation>跳过的条目使某个区间的宽度停留在 {width} 个百分点。请回答这些条目，或为它们指定“不明确”之类的类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/share_outlook.py" />
      <source>Target reached: the widest {confidence} interval spans {width} points, of the {allowed} allowed.</source>
      <translation>已达到目标：最宽的 {confidence} 区间跨度为 {width} 个百分点，允许的跨度为 {allowed} 个百分点。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/stops.py" />
      <source>It was skipped, or answered before every class was on offer. Look again before the end</source>
      <translation>它被跳过了，或是在还不能选择全部类别时回答的。请在结束前再看一次</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/unusual_first.py" />
      <source>It is unlike the items that were labeled before</source>
      <translation>它与之前标注的条目不同</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/unusual_first.py" />
      <source>{batch} looks unlike what was labeled before.</source>
      <translation>{batch}看起来与之前标注的不同。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/goals/unusual_first.py" />
      <source>{batch} looks unlike what was labeled before: {unusual:,} of {compared:,} items are unusual.</source>
      <translation>{batch}看起来与之前标注的不同：{compared:,} 个条目中有 {unusual:,} 个异常。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/label_set.py" />
      <source>Some answers have several classes, or none, so this cannot be switched off.</source>
      <translation>有些回答含多个类别或不含类别，因此无法关闭此项。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/label_set.py" />
      <source>The frame that is answered cannot be left out. Answer another one.</source>
      <translation>正在回答的这一帧不能被排除。请回答另一帧。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/label_set.py" />
      <source>{key} is no frame of this burst.</source>
      <translation>{key} 不是这组连拍中的帧。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/answers.py" />
      <source>A sample or an audit is running, and it judges each item by itself.</source>
      <translation>正在进行抽样或抽检，每个条目都须单独判断。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/answers.py" />
      <source>This project has no groups. Choose where they come from first.</source>
      <translation>此项目没有分组。请先选择分组的来源。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/blocks.py" />
      <source>One of a block of {size} similar items, which needs {count} more answer</source>
      <translation>它所在的区块有 {size} 个相似条目，还需 {count} 条回答</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/blocks.py" />
      <source>One of a block of {size} similar items, which needs {count} more answers</source>
      <translation>它所在的区块有 {size} 个相似条目，还需 {count} 条回答</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/classes.py" />
      <source>A class's examples must be items of this project.</source>
      <translation>类别的示例必须是本项目的条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/classes.py" />
      <source>A class's key is one digit or one letter from A to Z.</source>
      <translation>类别的按键须是一个数字，或 A 到 Z 中的一个字母。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/classes.py" />
      <source>Choose another class to merge {name} into.</source>
      <translation>请另选一个类别，把“{name}”合并进去。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/classes.py" />
      <source>Name at least two classes to split {name} into.</source>
      <translation>拆分“{name}”至少需要两个新类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/classes.py" />
      <source>The class {name} no longer exists.</source>
      <translation>类别“{name}”已不存在。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/classes.py" />
      <source>There already is a class named {name}.</source>
      <translation>已有名为“{name}”的类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/classes.py" />
      <source>Write a colour as #rrggbb, not {colour}.</source>
      <translation>颜色请写成 #rrggbb，不能是 {colour}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/queries.py" />
      <source>Back, because you undid its answer</source>
      <translation>您撤销了它的回答，因此再次出现</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/queries.py" />
      <source>Next in line when the project was last open</source>
      <translation>上次打开项目时排在下一个</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/questions.py" />
      <source>A colleague answers this one too, to measure agreement</source>
      <translation>同事也会回答此条目，用于衡量一致性</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/questions.py" />
      <source>Ask for a whole number of items, zero or more, not {count}.</source>
      <translation>条目数必须是不小于 0 的整数，不能是 {count}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/questions.py" />
      <source>It has changed since it was answered</source>
      <translation>回答之后，它的内容已有变动</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/questions.py" />
      <source>Its class was split, so it needs a new answer</source>
      <translation>它的类别已拆分，需要重新回答</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/questions.py" />
      <source>People gave this item different answers</source>
      <translation>大家对此条目的回答不一致</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/questions.py" />
      <source>You left it out of its burst's answer</source>
      <translation>您在回答连拍时排除了它</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/stream.py" />
      <source>A stream follows the first label set. Switch to that one first.</source>
      <translation>数据流只跟随第一个标签集。请先切换到该标签集。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/stream.py" />
      <source>Among the most useful of the stream's recent items</source>
      <translation>它是数据流近期条目中最有价值的之一</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/stream.py" />
      <source>Picked from the stream by chance, to catch changes in the data</source>
      <translation>从数据流中随机抽取，以便发现数据的变化</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/stream.py" />
      <source>Picked from the stream by chance, until there is a model to judge by</source>
      <translation>还没有模型可供判断，暂从数据流中随机抽取</translation>
    </message>
    <message>
      <location filename="../../alapp/project/labeling/stream.py" />
      <source>The share to ask must be above 0 and at most 1, such as 0.1, not {share}.</source>
      <translation>提问比例必须大于 0 且不超过 1（如 0.1），不能是 {share}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/model/keeper.py" />
      <source>A sample or an audit is running, and a saved model would give its predictions away. Finish it first.</source>
      <translation>正在进行抽样或抽检，保存的模型会泄露其预测。请先完成。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/model/keeper.py" />
      <source>Preparing the model</source>
      <translation>正在准备模型</translation>
    </message>
    <message>
      <location filename="../../alapp/project/model/keeper.py" />
      <source>The labeled items of {source} cannot be read, so there is nothing to learn from. Reconnect their drive, or say where they have moved to.</source>
      <translation>{source} 中已标注的条目无法读取，模型无从学习。请重新连接其所在的磁盘，或指定它们的新位置。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/model/keeper.py" />
      <source>There is no model yet. Label examples of at least two classes first.</source>
      <translation>还没有模型。请先为至少两个类别标注一些条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/model/keeper.py" />
      <source>This model learns from your own vectors alone, which new data lacks. Add the data to this project, and give vectors for all its items.</source>
      <translation>此模型只从自有向量学习，而新数据没有这些向量。请将数据添加到此项目，并为全部条目提供向量。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/model/ranker.py" />
      <source>Learning</source>
      <translation>正在学习</translation>
    </message>
    <message>
      <location filename="../../alapp/project/project.py" />
      <source>Only a label set that was added can be removed, not {name}.</source>
      <translation>只能移除后来添加的标签集，不能移除 {name}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/batch_table.py" />
      <source>Batch</source>
      <translation>批次</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/batch_table.py" />
      <source>Bound</source>
      <translation>上限</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/batch_table.py" />
      <source>Certificate</source>
      <translation>证书</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/batch_table.py" />
      <source>Confidence</source>
      <translation>置信度</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/batch_table.py" />
      <source>Covered</source>
      <translation>覆盖</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/batch_table.py" />
      <source>Each certificate is a claim about its batch alone, and takes its own risk of being false.</source>
      <translation>每份证书只针对自己的批次，各自承担出错的风险。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/batch_table.py" />
      <source>Items</source>
      <translation>条目</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/batch_table.py" />
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/batch_table.py" />
      <source>Withdrawn</source>
      <translation>已撤回</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/breakdowns.py" />
      <source>Folder</source>
      <translation>文件夹</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/breakdowns.py" />
      <source>Month of {column}</source>
      <translation>{column}的月份</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/breakdowns.py" />
      <source>The column “{name}” holds no dates, so it has no months.</source>
      <translation>“{name}”列中没有日期，因此无法按月划分。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/breakdowns.py" />
      <source>There is no column named {name}. Use one of: {names}.</source>
      <translation>没有名为 {name} 的列。请使用以下之一：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/breakdowns.py" />
      <source>{name} has more than {count:,} different values. Choose another column.</source>
      <translation>{name} 的不同取值超过 {count:,} 个。请选择其他列。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/event_table.py" />
      <source>Reading the history</source>
      <translation>正在读取历史记录</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/exporting.py" />
      <source>No person has answered any of these items yet.</source>
      <translation>这些条目都还没有人回答过。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/exporting.py" />
      <source>The certificates are for single batches, and not for all items together.</source>
      <translation>这些证书针对单个批次，而不是全部条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/exporting.py" />
      <source>This batch has no certificate of its own. The bound for all items may not hold for this part.</source>
      <translation>此批次没有自己的证书。针对全部条目的上限对这一部分未必成立。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/exporting.py" />
      <source>{count} item has conflicting answers, so it has no label.</source>
      <translation>有 {count} 个条目的回答有冲突，因此没有标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/exporting.py" />
      <source>{count} item is part of the running audit or sample, so it has no label.</source>
      <translation>{count} 个条目属于正在进行的抽检或抽样，因此没有标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/exporting.py" />
      <source>{count} items are part of the running audit or sample, so they have no label.</source>
      <translation>{count} 个条目属于正在进行的抽检或抽样，因此没有标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/exporting.py" />
      <source>{count} items have conflicting answers, so they have no label.</source>
      <translation>有 {count} 个条目的回答有冲突，因此没有标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/exporting.py" />
      <source>{count} labeled item is missing or has changed, so its label was left out.</source>
      <translation>有 {count} 个已标注的条目缺失或有变动，其标签未导出。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/exporting.py" />
      <source>{count} labeled items are missing or have changed, so their labels were left out.</source>
      <translation>有 {count} 个已标注的条目缺失或有变动，其标签未导出。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/exporting.py" />
      <source>{count} merged duplicate was left out.</source>
      <translation>已略去 {count} 条已合并的重复记录。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/exporting.py" />
      <source>{count} merged duplicates were left out.</source>
      <translation>已略去 {count} 条已合并的重复记录。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/exporting.py" />
      <source>{label_set}: {text}</source>
      <translation>{label_set}：{text}</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/flow_table.py" />
      <source>Duplicate records removed</source>
      <translation>已去除的重复记录</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/flow_table.py" />
      <source>No reason recorded or agreed</source>
      <translation>未记录理由或理由未达成一致</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/flow_table.py" />
      <source>PRISMA 2020</source>
      <translation>PRISMA 2020</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/flow_table.py" />
      <source>Records</source>
      <translation>记录</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/flow_table.py" />
      <source>Records awaiting a decision (skipped, or in conflict)</source>
      <translation>等待决定的记录（已跳过或有冲突）</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/flow_table.py" />
      <source>Records excluded</source>
      <translation>已排除的记录</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/flow_table.py" />
      <source>Records identified</source>
      <translation>检索到的记录</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/flow_table.py" />
      <source>Records included (reports to be sought for retrieval)</source>
      <translation>已纳入的记录（待获取全文的报告）</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/flow_table.py" />
      <source>Records marked as ineligible by automation tools (not read)</source>
      <translation>被自动化工具标记为不合格的记录（未阅读）</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/flow_table.py" />
      <source>Records screened</source>
      <translation>已筛选的记录</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/flow_table.py" />
      <source>Records still to be read</source>
      <translation>尚待阅读的记录</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>A model labeled {count} item.</source>
      <translation>模型标注了 {count} 个条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>A model labeled {count} items.</source>
      <translation>模型标注了 {count} 个条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>An item could have any number of classes, and its label is the whole set.</source>
      <translation>一个条目可以有任意多个类别，其标签是这些类别的整体。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>Features came from this encoder: {encoder}.</source>
      <translation>特征由以下编码器提取：{encoder}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>No bound on the error rate of the machine's labels was established.</source>
      <translation>未确立机器标签错误率的上限。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>People labeled {count} item.</source>
      <translation>人工标注了 {count} 个条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>People labeled {count} items.</source>
      <translation>人工标注了 {count} 个条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>So few labels were unchecked that all of them were counted as wrong, with no sample.</source>
      <translation>未核对的标签很少，因此全部按错误计，未作抽样。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>Taking people's answers as correct, with {confidence} confidence at most {bound} of the final labels are wrong (items: {rows}).</source>
      <translation>以人工回答为准，在 {confidence} 的置信度下，最终标签的错误率不超过 {bound}（即最多 {rows} 个）。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>Taking people's answers as correct, with {confidence} confidence at most {bound} of the items in these classes were labeled as something else or left unlabeled (items: {rows}): {classes}.</source>
      <translation>以人工回答为准，在 {confidence} 的置信度下，以下类别的条目中被标为其他类别或未标注的不超过 {bound}（即最多 {rows} 个）：{classes}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>The bound does not cover {count} item that had no frozen label.</source>
      <translation>此上限不涵盖没有冻结标签的 {count} 个条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>The bound does not cover {count} items that had no frozen label.</source>
      <translation>此上限不涵盖没有冻结标签的 {count} 个条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>The unchecked labels were frozen and audited on a uniform random sample of {sample:,} items, drawn without replacement and labeled blind (errors found: {errors:,}). The remaining errors were bounded with the exact one-sided hypergeometric tail at α = {risk:g}, which was attempt {attempt}'s part of the overall α.</source>
      <translation>未经核对的标签被冻结，并以不放回均匀随机抽取、盲法标注的 {sample:,} 个条目进行抽检（发现错误：{errors:,}）。其余错误用精确的单侧超几何尾概率给出上限，α = {risk:g}，即第 {attempt} 次尝试在总 α 中所占的部分。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>These items were one batch ({name}) of a larger project, from all of whose labels the model learned.</source>
      <translation>这些条目是一个更大项目中的一个批次（{name}），模型从该项目的全部标签中学习。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>We labeled a data set of {items:,} items in {classes} classes by pool-based active learning, using alapp {version} (query strategy: {strategy}; random seed: {seed}).</source>
      <translation>我们使用 alapp {version}，以基于池的主动学习方法标注了一个含 {items:,} 个条目、{classes} 个类别的数据集（查询策略：{strategy}；随机种子：{seed}）。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>{count} answer was given with the model's suggestion in view.</source>
      <translation>有 {count} 条回答是在可见模型建议的情况下给出的。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>{count} answers were given with the model's suggestion in view.</source>
      <translation>有 {count} 条回答是在可见模型建议的情况下给出的。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>{count} item took the label of an exact copy.</source>
      <translation>有 {count} 个条目沿用了与其完全相同的条目的标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>{count} item took the label of its cluster.</source>
      <translation>有 {count} 个条目沿用了所在聚类的标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>{count} item took the label that a person gave its whole group or burst.</source>
      <translation>有 {count} 个条目采用了人工给整个分组或连拍的标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>{count} item was left unlabeled.</source>
      <translation>有 {count} 个条目未标注。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>{count} items took the label of an exact copy.</source>
      <translation>有 {count} 个条目沿用了与其完全相同的条目的标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>{count} items took the label of their cluster.</source>
      <translation>有 {count} 个条目沿用了所在聚类的标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>{count} items took the label that a person gave their whole group or burst.</source>
      <translation>有 {count} 个条目采用了人工给整个分组或连拍的标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>{count} items were left unlabeled.</source>
      <translation>有 {count} 个条目未标注。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>{count} label rests on an import that no person checked, and was not taken as correct.</source>
      <translation>{count} 个标签来自导入且未经人工核对，未被视为正确。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>{count} label was given to a whole group or burst, and was not taken as correct.</source>
      <translation>有 {count} 个标签是给整个分组或连拍的，未被视为正确。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>{count} label was imported.</source>
      <translation>导入了 {count} 个标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>{count} labels rest on an import that no person checked, and were not taken as correct.</source>
      <translation>{count} 个标签来自导入且未经人工核对，未被视为正确。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>{count} labels were given to whole groups or bursts, and were not taken as correct.</source>
      <translation>有 {count} 个标签是给整个分组或连拍的，未被视为正确。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/methods_text.py" />
      <source>{count} labels were imported.</source>
      <translation>导入了 {count} 个标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>A certificate was withdrawn, because answers, classes or items changed afterwards.</source>
      <translation>由于回答、类别或条目后来有变动，一份证书已撤回。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Active time</source>
      <translation>有效用时</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>An audit is running. There is no result before its last answer.</source>
      <translation>抽检正在进行，全部答完才有结果。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Answered</source>
      <translation>人工回答</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Answers</source>
      <translation>回答数</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Answers given</source>
      <translation>已回答数</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Audit</source>
      <translation>抽检</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Batches</source>
      <translation>批次</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Blind, in an audit</source>
      <translation>抽检中盲标</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Budget in labels</source>
      <translation>预算（标签数）</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Budget in minutes</source>
      <translation>预算（分钟）</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Budget in money</source>
      <translation>预算（金额）</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Calling “{true}” items “{given}” costs</source>
      <translation>把“{true}”标成“{given}”的成本</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Cancelled</source>
      <translation>已取消</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Class</source>
      <translation>类别</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Cluster</source>
      <translation>聚类</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Column with each row's price</source>
      <translation>各行单价所在的列</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Cost</source>
      <translation>成本</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Cost of a mistake</source>
      <translation>每个错误的成本</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Cost of a mistake, unless listed</source>
      <translation>每个错误的成本（另列者除外）</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Cost of the remaining mistakes, as the model estimates it</source>
      <translation>剩余错误的成本（模型估计）</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Costs</source>
      <translation>成本</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Encoder</source>
      <translation>编码器</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Errors</source>
      <translation>错误</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Every attempt, as it stood when it ended. Each takes a part of the risk that is left.</source>
      <translation>每次尝试结束时的情况。每次尝试占用剩余风险的一部分。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Exact copy</source>
      <translation>相同副本</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Failed</source>
      <translation>未通过</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Flow of records</source>
      <translation>记录流程</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>For a methods section</source>
      <translation>供论文方法部分使用</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>How the answers were given</source>
      <translation>回答方式</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Imported</source>
      <translation>导入</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Imported, unchecked</source>
      <translation>导入（未核对）</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Labeling report: {name}</source>
      <translation>标注报告：{name}</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Labels</source>
      <translation>标签</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Learned from {count} column</source>
      <translation>用于学习的 {count} 列</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Learned from {count} columns</source>
      <translation>用于学习的 {count} 列</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Left open</source>
      <translation>待定</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Likely mistakes</source>
      <translation>预计错误</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Limit</source>
      <translation>限值</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Many at once, confirming suggestions</source>
      <translation>批量，确认建议</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Many at once, with no suggestion</source>
      <translation>批量，无建议</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Mean entropy, in bits</source>
      <translation>平均熵（比特）</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>No audit has passed. Accuracy on the items that alapp chose would be biased.</source>
      <translation>尚无通过的抽检。用 alapp 挑选的条目计算准确率会有偏差。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>No certificate covers all items together. Those of single batches are listed below.</source>
      <translation>没有证书覆盖全部条目。各批次的证书列在下面。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>No label</source>
      <translation>无标签</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>None needed</source>
      <translation>不需要</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>None were set, so the figures below count each label as 1</source>
      <translation>未设置，因此以下数字按每个标签成本为 1 计算</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Not known until the items are analysed</source>
      <translation>条目分析完毕后才能确定</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Not measured</source>
      <translation>未测量</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>On reviewing an earlier answer</source>
      <translation>复核先前的回答</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Passed</source>
      <translation>通过</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>People tend to agree with a suggestion. No suggestion is ever shown in an audit.</source>
      <translation>人们容易顺从建议。抽检时从不显示建议。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Price of a label</source>
      <translation>每个标签的单价</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Price of an hour</source>
      <translation>每小时单价</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Result</source>
      <translation>结果</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Risk</source>
      <translation>风险</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Running</source>
      <translation>进行中</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Sample</source>
      <translation>样本</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Settling a disagreement</source>
      <translation>裁定分歧</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Shares</source>
      <translation>占比</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Singly, with a suggestion shown</source>
      <translation>逐个，显示建议</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Singly, with no suggestion</source>
      <translation>逐个，无建议</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Skipped</source>
      <translation>已跳过</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Source</source>
      <translation>数据来源</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Spent</source>
      <translation>已支出</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Spent on labels</source>
      <translation>标注支出</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Strategy</source>
      <translation>策略</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Sum</source>
      <translation>合计</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Taken over from a merged duplicate</source>
      <translation>沿用自已合并的重复记录</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>The cost of the likely mistakes is the model's own estimate.</source>
      <translation>预计错误的成本是模型自己的估计。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>There are no answers yet.</source>
      <translation>还没有回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>There is no certificate, so this report makes no claim about how many labels are wrong.</source>
      <translation>没有证书，因此本报告不对错误标签的数量作任何结论。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>There is no certificate, so this report makes no claim about how many were missed.</source>
      <translation>没有证书，因此本报告不对遗漏的数量作任何声明。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>This batch has no certificate, so this report makes no claim about how many labels are wrong.</source>
      <translation>此批次没有证书，因此本报告不对错误标签的数量作任何声明。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>This is the model's own view of the items that had no answer yet, not a measured accuracy.</source>
      <translation>这是模型对当时尚未回答的条目的自我评估，并非实测的准确率。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Time and cost</source>
      <translation>用时与成本</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Uncertainty</source>
      <translation>不确定度</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Versions and settings</source>
      <translation>版本与设置</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Way</source>
      <translation>方式</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>What the certificate rests on</source>
      <translation>证书的前提</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>With its group or burst, unchecked</source>
      <translation>随分组或连拍标注，未核对</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>With the rest of a burst</source>
      <translation>随连拍一起</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>With the rest of a group</source>
      <translation>随分组一起</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>Written on</source>
      <translation>生成日期</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>{minutes:,.1f} minutes</source>
      <translation>{minutes:,.1f} 分钟</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/report.py" />
      <source>{title}, {batch}</source>
      <translation>{title}，{batch}</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/resolver.py" />
      <source>A picture has changed since it was labeled. Rescan the project, then export.</source>
      <translation>有图片在标注后发生了变动。请先检查数据变动，再导出。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>A model, retrained as decisions accrued, presented the records most likely to be relevant first.</source>
      <translation>模型随着决定的积累不断重新训练，并优先呈现最可能相关的记录。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>After this, {count} record was added. It counts as missed unless it was screened.</source>
      <translation>此后又添加了 {count} 条记录。未经筛选的均计为遗漏。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>After this, {count} records were added. Each counts as missed unless it was screened.</source>
      <translation>此后又添加了 {count} 条记录。未经筛选的均计为遗漏。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>Every record was screened, so no stopping rule was needed.</source>
      <translation>所有记录均已筛选，因此不需要停止规则。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>For {count} record, the order followed a general query strategy ({names}).</source>
      <translation>有 {count} 条记录的顺序由通用查询策略（{names}）决定。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>For {count} records, the order followed a general query strategy ({names}).</source>
      <translation>有 {count} 条记录的顺序由通用查询策略（{names}）决定。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>In all, {count} reviewers took part.</source>
      <translation>共有 {count} 名筛选者参与。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>No bound on the number of relevant records that were missed was certified.</source>
      <translation>未对遗漏的相关记录数量认证任何上限。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>No record was screened independently by two of them.</source>
      <translation>没有任何记录由其中两人独立筛选。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>No stopping rule for recall was in force when screening ended.</source>
      <translation>筛选结束时没有生效的召回率停止规则。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>Of these decisions, {count} was imported, and not checked again.</source>
      <translation>这些决定中有 {count} 个是导入的，未再核对。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>Of these decisions, {count} were imported, and not checked again.</source>
      <translation>这些决定中有 {count} 个是导入的，未再核对。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>Of those screened, {count} still await a decision.</source>
      <translation>已筛选的记录中有 {count} 条仍在等待决定。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>Of those screened, {count} still awaits a decision.</source>
      <translation>已筛选的记录中有 {count} 条仍在等待决定。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>One reviewer screened the records.</source>
      <translation>由一名筛选者筛选记录。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>Outside audits, reviewers could see the model's prediction.</source>
      <translation>在抽检之外，筛选者可以看到模型的预测。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>Records were screened with the active learning software alapp {version} (random seed: {seed}).</source>
      <translation>使用主动学习软件 alapp {version} 筛选记录（随机种子：{seed}）。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>Screening stopped when an estimated {recall} of the relevant records had been found. This was an estimate, which was not checked on a random sample.</source>
      <translation>当估计已找到 {recall} 的相关记录时停止筛选。这是一个估计，未用随机样本检验。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>So few records remained that all were counted as missed, with no sample.</source>
      <translation>剩余记录很少，因此未抽样，全部计为遗漏。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>The bound is for these classes together, not for each: {names}.</source>
      <translation>该上限针对这些类别的总和，而不是每个类别：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>The bound takes the reviewers' decisions as correct, so it covers neither their errors nor records that the search did not retrieve.</source>
      <translation>该上限假定筛选者的决定正确，因此既不涵盖他们的错误，也不涵盖检索未命中的记录。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>The model combined kernel ridge regression on TF-IDF weights of the words, word pairs and word parts in the whole text with kernel ridge regression on text embeddings.</source>
      <translation>模型结合了基于全文词语、词对和词片段 TF-IDF 权重的核岭回归，以及基于文本嵌入的核岭回归。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>The model was based on Gaussian process regression.</source>
      <translation>模型基于高斯过程回归。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>The model was based on kernel ridge regression.</source>
      <translation>模型基于核岭回归。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>The other records were not screened independently by both.</source>
      <translation>其余记录未经两人独立筛选。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>The sample and the bound count each exact copy as a record of its own.</source>
      <translation>样本和上限把每个完全相同的副本都算作一条独立记录。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>The stopping rule required {confidence} confidence that at most {limit} of the relevant records had been missed.</source>
      <translation>停止规则要求以 {confidence} 的置信度保证遗漏的相关记录不超过 {limit}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>The stopping rule that was set had not been met when screening ended.</source>
      <translation>筛选结束时尚未满足所设定的停止规则。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>To test this, a simple random sample of {sample:,} of the records not yet screened in alapp was screened with the model's predictions hidden (relevant records in the sample that the model had missed: {errors:,}). The misses among the rest were bounded with the exact one-sided hypergeometric tail at α = {risk:g} (attempt {attempt}; all attempts share the overall α).</source>
      <translation>为检验这一点，从尚未在 alapp 中筛选的记录里简单随机抽取 {sample:,} 条，在隐藏模型预测的情况下进行筛选（样本中被模型遗漏的相关记录：{errors:,}）。其余记录中的遗漏数用精确的单侧超几何尾概率给出上限，α = {risk:g}（第 {attempt} 次尝试；所有尝试共用总 α）。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>Two reviewers independently screened the same record, and agreed on {agreed:,} ({share:.1%}; Cohen's κ: {kappa}).</source>
      <translation>两名筛选者独立筛选了同一条记录，其中 {agreed:,} 条意见一致（{share:.1%}；Cohen's κ：{kappa}）。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>Two reviewers independently screened the same {count} records, and agreed on {agreed:,} ({share:.1%}; Cohen's κ: {kappa}).</source>
      <translation>两名筛选者独立筛选了相同的 {count} 条记录，其中 {agreed:,} 条意见一致（{share:.1%}；Cohen's κ：{kappa}）。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>We identified {count} record.</source>
      <translation>我们检索到 {count} 条记录。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>We identified {count} records.</source>
      <translation>我们检索到 {count} 条记录。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>We kept {count} unread record for screening, since the audit did not set it aside.</source>
      <translation>我们保留了 {count} 条未读记录以待筛选，因为抽检并未将其排除。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>We kept {count} unread records for screening, since the audit did not set them aside.</source>
      <translation>我们保留了 {count} 条未读记录以待筛选，因为抽检并未将其排除。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>We removed {count} duplicate, which left {left:,}.</source>
      <translation>我们去除了 {count} 条重复记录，剩余 {left:,} 条。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>We removed {count} duplicates, which left {left:,}.</source>
      <translation>我们去除了 {count} 条重复记录，剩余 {left:,} 条。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>We screened {count} record (included: {included:,}; excluded: {excluded:,}).</source>
      <translation>我们筛选了 {count} 条记录（纳入：{included:,}；排除：{excluded:,}）。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>We screened {count} records (included: {included:,}; excluded: {excluded:,}).</source>
      <translation>我们筛选了 {count} 条记录（纳入：{included:,}；排除：{excluded:,}）。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>We set aside {count} record without reading it.</source>
      <translation>我们未经阅读搁置了 {count} 条记录。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>We set aside {count} records without reading them.</source>
      <translation>我们未经阅读搁置了 {count} 条记录。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>We settled {count} disagreement by a further decision.</source>
      <translation>我们通过再次决定解决了 {count} 处分歧。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>We settled {count} disagreements by a further decision.</source>
      <translation>我们通过再次决定解决了 {count} 处分歧。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>With {confidence} confidence, at most {bound} of the relevant records were missed (upper bound on their number: {rows:,}).</source>
      <translation>在 {confidence} 的置信度下，遗漏的相关记录不超过 {bound}（数量上限：{rows:,}）。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/screening_text.py" />
      <source>undefined</source>
      <translation>无定义</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/share_section.py" />
      <source>Count</source>
      <translation>数量</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/share_section.py" />
      <source>Interval</source>
      <translation>区间</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/share_section.py" />
      <source>Share</source>
      <translation>占比</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/share_section.py" />
      <source>Shares were estimated by prediction-powered inference (Angelopoulos and others, 2023): a model's frozen predictions were corrected by a weighted random sample, which was answered blind.</source>
      <translation>占比采用预测驱动推断（Angelopoulos 等，2023）估计：用盲答的加权随机样本校正模型冻结的预测。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/shares.py" />
      <source>People answered all {items:,} items, so these are exact counts.</source>
      <translation>全部 {items:,} 个条目都已由人回答，因此这些是精确数量。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/shares.py" />
      <source>The counts are those of the certified labels, and each interval allows for every wrong label that the certificate does. A random sample for shares gives narrower ones.</source>
      <translation>这些数量来自已认证的标签，每个区间都容许证书所容许的全部错误标签。为占比抽取随机样本可得到更窄的区间。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/shares.py" />
      <source>There is no random sample yet. Counting the answers so far, or the model's labels, would be biased.</source>
      <translation>还没有随机样本。直接统计现有回答或模型的标签会有偏差。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/shares.py" />
      <source>exact</source>
      <translation>精确</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/shares.py" />
      <source>{confidence} intervals for these {items:,} items, from {answered:,} answered, {sampled:,} of them drawn at random. Each interval holds on its own, and takes people's answers as right.</source>
      <translation>这 {items:,} 个条目的 {confidence} 区间，依据 {answered:,} 个已回答的条目，其中 {sampled:,} 个为随机抽取。每个区间单独成立，并假定人的回答正确。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/shares.py" />
      <source>{low} to {high}</source>
      <translation>{low} 至 {high}</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/shares.py" />
      <source>{sentence} Some parts go by their certificate instead.</source>
      <translation>{sentence}有些部分改以其证书为准。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/shares.py" />
      <source>{sentence} They allow any class for about {count} item that is skipped or outside the sample.</source>
      <translation>{sentence}约有 {count} 个条目被跳过或不在样本范围内，区间容许其属于任何类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/results/shares.py" />
      <source>{sentence} They allow any class for about {count} items that are skipped or outside the sample.</source>
      <translation>{sentence}约有 {count} 个条目被跳过或不在样本范围内，区间容许其属于任何类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/screening/duplicates.py" />
      <source>A sample or an audit is running, and must stay as it was drawn. Finish it, then merge.</source>
      <translation>正在进行抽样或抽检，样本必须保持抽取时的原样。请完成后再合并。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/screening/duplicates.py" />
      <source>Nearly the same title</source>
      <translation>标题几乎相同</translation>
    </message>
    <message>
      <location filename="../../alapp/project/screening/duplicates.py" />
      <source>Same DOI</source>
      <translation>DOI 相同</translation>
    </message>
    <message>
      <location filename="../../alapp/project/screening/duplicates.py" />
      <source>Same DOI, other title</source>
      <translation>DOI 相同，标题不同</translation>
    </message>
    <message>
      <location filename="../../alapp/project/screening/duplicates.py" />
      <source>Same title</source>
      <translation>标题相同</translation>
    </message>
    <message>
      <location filename="../../alapp/project/screening/duplicates.py" />
      <source>Same title, other authors or abstract</source>
      <translation>标题相同，作者或摘要不同</translation>
    </message>
    <message>
      <location filename="../../alapp/project/screening/screening.py" />
      <source>No class is known to mean “include”. Set a goal that finds all of that class.</source>
      <translation>不知道哪个类别表示“纳入”。请设定找全该类别的目标。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/burst_finder.py" />
      <source>Looking for bursts</source>
      <translation>正在查找连拍</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/claims.py" />
      <source>This project has no batch {batch!r}. Its sources are numbered from 0 to {last}.</source>
      <translation>此项目没有批次 {batch!r}。其数据来源的编号为 0 到 {last}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/class_list.py" />
      <source>There is no class named {name}. The classes are: {names}.</source>
      <translation>没有名为“{name}”的类别。现有类别：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/new_classes.py" />
      <source>A class name must be plain text of at most {most} letters.</source>
      <translation>类别名称必须是纯文本，最多 {most} 个字符。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/new_classes.py" />
      <source>A class needs a name.</source>
      <translation>类别需要一个名称。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/new_classes.py" />
      <source>Each item has one class here. Give one name, or let items have several classes first.</source>
      <translation>这里每个条目只有一个类别。请只给一个名称，或先允许条目有多个类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/new_classes.py" />
      <source>Give the classes as a list of names.</source>
      <translation>请以名称列表的形式给出类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/new_classes.py" />
      <source>That would make {count} classes; the limit is {most}. Check where the labels come from.</source>
      <translation>这样会有 {count} 个类别，而上限是 {most} 个。请检查标签的来源。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/new_classes.py" />
      <source>“{name}” holds a bar (|), which joins an item's classes in exports. Choose another name.</source>
      <translation>“{name}”含有竖线（|），而导出时用竖线连接一个条目的多个类别。请另选名称。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/pricing.py" />
      <source>Calling {name} by its right name is no mistake. Its cost must be 0.</source>
      <translation>把“{name}”标成它本身不算错误，成本必须为 0。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/pricing.py" />
      <source>Name each mistake as (true class, given class), not {pair}.</source>
      <translation>每种错误请写成（真实类别，所标类别），不能是 {pair}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/pricing.py" />
      <source>Row {key} has no price in the column {name}. Every row needs a number, zero or more.</source>
      <translation>行 {key} 在“{name}”列中没有单价。每行都需要一个不小于 0 的数。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/pricing.py" />
      <source>The table has no column named {name}.</source>
      <translation>表格中没有名为“{name}”的列。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/pricing.py" />
      <source>Where an item can have several classes, every wrong set costs the same. Give one number.</source>
      <translation>条目可有多个类别时，每种错误组合的代价相同。请只给一个数字。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/settings.py" />
      <source>The strategy most-likely takes only the classes to find, as in classes=["included"].</source>
      <translation>most-likely 策略只接受要找的类别，例如 classes=["included"]。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/settings.py" />
      <source>The strategy {name} gives each item one class. Choose another, such as auto.</source>
      <translation>策略 {name} 只给每个条目一个类别。请另选一个，例如 auto。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/settings.py" />
      <source>The strategy {name} takes no options. Leave them out.</source>
      <translation>策略 {name} 不接受选项。请去掉这些选项。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/state/settings.py" />
      <source>There is no strategy named {name}. Use one of: {names}.</source>
      <translation>没有名为 {name} 的策略。请使用以下之一：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/shares.py" />
      <source>Copying pictures</source>
      <translation>正在复制图片</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/shares.py" />
      <source>Name each colleague once.</source>
      <translation>每位同事的姓名只能出现一次。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/shares.py" />
      <source>There are too few open items to give each colleague one. Ask for an overlap.</source>
      <translation>待标条目太少，不够每位同事分到一个。请设置共同条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/shares.py" />
      <source>{name} cannot be copied to {folder}: {cause}. Check both folders, then try again.</source>
      <translation>无法将 {name} 复制到 {folder}：{cause}。请检查这两个文件夹后重试。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/shares.py" />
      <source>{name} lies outside its folder. Rescan the project.</source>
      <translation>{name} 不在其文件夹内。请检查数据变动。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/team.py" />
      <source>New class: {names}.</source>
      <translation>新增类别：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/team.py" />
      <source>New classes: {names}.</source>
      <translation>新增类别：{names}。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/team.py" />
      <source>No item has an answer yet. Answer some first, or hand out all items.</source>
      <translation>还没有任何条目有回答。请先回答一些，或分发全部条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/team.py" />
      <source>{count} answer gives no label, because its class was deleted or split here.</source>
      <translation>有 {count} 条回答的类别在本项目中已删除或拆分，因此不产生标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/team.py" />
      <source>{count} answer was left out, because this project lacks its item.</source>
      <translation>有 {count} 条回答对应的条目不在本项目中，已略去。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/team.py" />
      <source>{count} answers give no label, because their class was deleted or split here.</source>
      <translation>有 {count} 条回答的类别在本项目中已删除或拆分，因此不产生标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/team.py" />
      <source>{count} answers were left out, because this project lacks their items.</source>
      <translation>有 {count} 条回答对应的条目不在本项目中，已略去。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/team.py" />
      <source>{count} earlier answer was taken back.</source>
      <translation>有 {count} 条先前的回答已撤回。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/team.py" />
      <source>{count} earlier answers were taken back.</source>
      <translation>有 {count} 条先前的回答已撤回。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/team.py" />
      <source>{path} gives items several classes. Allow that here too, then merge again.</source>
      <translation>{path} 给条目标了多个类别。请在这里也允许多个类别，然后重新合并。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/team.py" />
      <source>{path} is about other data: none of its items is in this project. Choose a copy or a share of this project.</source>
      <translation>{path} 用的是其他数据，其中没有任何条目属于本项目。请选择本项目的副本或分工文件。</translation>
    </message>
    <message>
      <location filename="../../alapp/project/team/team.py" />
      <source>{path} is this project. Choose a colleague's file to merge.</source>
      <translation>{path} 就是当前项目。请选择同事的文件来合并。</translation>
    </message>
    <message>
      <location filename="../../alapp/simulate/results.py" />
      <source>Answers to reach {accuracy:.1%}</source>
      <translation>达到 {accuracy:.1%} 所需回答</translation>
    </message>
    <message>
      <location filename="../../alapp/simulate/results.py" />
      <source>Right at the end</source>
      <translation>最终准确率</translation>
    </message>
    <message>
      <location filename="../../alapp/simulate/results.py" />
      <source>Worst to best run</source>
      <translation>最差至最佳</translation>
    </message>
    <message>
      <location filename="../../alapp/simulate/results.py" />
      <source>not reached</source>
      <translation>未达到</translation>
    </message>
    <message>
      <location filename="../../alapp/simulate/results.py" />
      <source>{low:.1%} to {high:.1%}</source>
      <translation>{low:.1%} 至 {high:.1%}</translation>
    </message>
    <message>
      <location filename="../../alapp/simulate/results.py" />
      <source>{title} ({distribution})</source>
      <translation>{title}（{distribution}）</translation>
    </message>
    <message>
      <location filename="../../alapp/simulate/runner.py" />
      <source>{strategy}, run {run} of {runs}</source>
      <translation>{strategy}，第 {run}/{runs} 轮</translation>
    </message>
    <message>
      <location filename="../../alapp/simulate/setup.py" />
      <source>The accuracy to reach must be above 0 and at most 1, such as 0.95.</source>
      <translation>目标准确率必须大于 0 且不超过 1，如 0.95。</translation>
    </message>
    <message>
      <location filename="../../alapp/simulate/setup.py" />
      <source>The budget, the number of seeds and the batch must each be 1 or more.</source>
      <translation>预算、随机种子数和批量大小都必须不小于 1。</translation>
    </message>
    <message>
      <location filename="../../alapp/simulate/setup.py" />
      <source>The share of wrong answers must be from 0 to 1, such as 0.05.</source>
      <translation>答错比例必须在 0 到 1 之间，如 0.05。</translation>
    </message>
    <message>
      <location filename="../../alapp/simulate/truth.py" />
      <source>A comparison needs labeled items of at least two classes. Label some more first.</source>
      <translation>比较需要至少两个类别的已标注条目。请先多标注一些。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/backups.py" />
      <source>The backup could not be put at {path}: {cause}.</source>
      <translation>无法将备份放到 {path}：{cause}。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/failures.py" />
      <source>Another program is writing to {path}. Close it and try again.</source>
      <translation>其他程序正在写入 {path}。请关闭该程序后重试。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/failures.py" />
      <source>This was not saved: another program is using {path}. Close it and try again.</source>
      <translation>未能保存：其他程序正在使用 {path}。请关闭该程序后重试。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/failures.py" />
      <source>This was not saved: the disk that holds {path} is full. Free some space and try again.</source>
      <translation>未能保存：{path} 所在的磁盘已满。请腾出空间后重试。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/failures.py" />
      <source>This was not saved: {path} could not be written ({cause}). Check its drive and try again.</source>
      <translation>未能保存：无法写入 {path}（{cause}）。请检查其所在的磁盘后重试。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/failures.py" />
      <source>This was not saved: {path} is read-only or has moved. Keep it in a folder you can write to.</source>
      <translation>未能保存：{path} 为只读或已被移动。请把它放在可写入的文件夹中。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/failures.py" />
      <source>{path} cannot be read ({cause}). Check its drive and permissions.</source>
      <translation>无法读取 {path}（{cause}）。请检查其所在的磁盘和权限。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/failures.py" />
      <source>{path} is damaged or is not an alapp project, and this computer has no backup of it.</source>
      <translation>{path} 已损坏或不是 alapp 项目，本机也没有它的备份。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/failures.py" />
      <source>{path} is damaged. Restore its backup, which is at {backup}.</source>
      <translation>{path} 已损坏。请从备份恢复，备份位于 {backup}。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/lock.py" />
      <source>{path} is in use in another window or program. Close it there first.</source>
      <translation>{path} 正在另一个窗口或程序中使用。请先在那里关闭。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/pool_copy.py" />
      <source>Opening the project</source>
      <translation>正在打开项目</translation>
    </message>
    <message>
      <location filename="../../alapp/store/pool_copy.py" />
      <source>Saving the project</source>
      <translation>正在保存项目</translation>
    </message>
    <message>
      <location filename="../../alapp/store/store.py" />
      <source>Another program, such as a sync client, replaced {name}. All your answers were saved again. Its version is beside the project as {aside}: merge that if it holds other answers.</source>
      <translation>另一个程序（如同步客户端）替换了 {name}。您的全部回答已重新保存。它写入的版本在项目旁边，名为 {aside}：如果其中有其他回答，请合并该文件。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/store.py" />
      <source>There is no project at {path}. Check the name and the folder.</source>
      <translation>{path} 处没有项目。请检查名称和文件夹。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/store.py" />
      <source>This was not saved: another program has replaced {path} ({cause}). Pause any syncing and try again.</source>
      <translation>未能保存：另一个程序替换了 {path}（{cause}）。请暂停同步后重试。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/store.py" />
      <source>This was not saved: {path} is open for reading only.</source>
      <translation>未能保存：{path} 是以只读方式打开的。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/store.py" />
      <source>{name} lacks work that was done on this computer, so an older version has replaced it. That work is beside the project as {later}: merge it to get the answers back.</source>
      <translation>{name} 缺少在这台电脑上完成的工作，说明它已被旧版本替换。这些工作在项目旁边，名为 {later}：合并该文件即可找回回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/store.py" />
      <source>{path} already exists. Open it, or choose another name.</source>
      <translation>{path} 已存在。请直接打开，或换一个名称。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/store.py" />
      <source>{path} cannot be created: {cause}. Choose another folder.</source>
      <translation>无法创建 {path}：{cause}。请另选文件夹。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/store.py" />
      <source>{path} is closed. Open it again to go on.</source>
      <translation>{path} 已关闭。请重新打开后继续。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/store.py" />
      <source>{path} is not an alapp project. Choose an .alapp file.</source>
      <translation>{path} 不是 alapp 项目。请选择 .alapp 文件。</translation>
    </message>
    <message>
      <location filename="../../alapp/store/store.py" />
      <source>{path} was saved by a newer version of alapp. Update alapp to open it.</source>
      <translation>{path} 由较新版本的 alapp 保存。请更新 alapp 后再打开。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/base/plain.py" />
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/base/preferences.py" />
      <source>The folder {folder} cannot be created. Save the project elsewhere.</source>
      <translation>无法创建文件夹 {folder}。请将项目保存到别处。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/base/preferences.py" />
      <source>project</source>
      <translation>项目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/base/tasks.py" />
      <source>Stopping…</source>
      <translation>正在停止…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/base/wording.py" />
      <source>Suggested: {name} ({confidence})</source>
      <translation>建议：{name}（{confidence}）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>All classes</source>
      <translation>全部类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>All imports</source>
      <translation>全部批次</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>All items</source>
      <translation>全部条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Answered by a person</source>
      <translation>人工回答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>By {column}</source>
      <translation>按 {column}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Cannot be read</source>
      <translation>无法读取</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Copies of answered items</source>
      <translation>已回答条目的副本</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Disputed</source>
      <translation>有冲突</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Every word must match. You can also type OR, NOT, "a phrase", brackets, and column &gt; 500.</source>
      <translation>每个词都必须匹配。也可以输入 OR、NOT、"短语"、括号以及 列名 &gt; 500。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Filter by class</source>
      <translation>按类别筛选</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Filter by import</source>
      <translation>按导入批次筛选</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Filter by kind of label</source>
      <translation>按标签来源筛选</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Flagged</source>
      <translation>有旗标</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Imported, or by group or burst</source>
      <translation>导入，或随分组或连拍</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Labeled by the model</source>
      <translation>模型标注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Least sure first</source>
      <translation>把握从小到大</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Newest answer first</source>
      <translation>最新回答在前</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>No answer yet</source>
      <translation>尚未回答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Order</source>
      <translation>排序</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Original order</source>
      <translation>原始顺序</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Reverse the order</source>
      <translation>反转顺序</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Search</source>
      <translation>搜索</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>Surest first</source>
      <translation>把握从大到小</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>The items found</source>
      <translation>找到的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/search.py" />
      <source>With a note</source>
      <translation>有备注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>A class key adds that class to the outlined items, or takes it away.</source>
      <translation>按类别键可为框选的条目添加或去掉该类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Answer “{name}” for all {count:,} selected items?</source>
      <translation>要将选中的 {count:,} 个条目全部回答为“{name}”吗？</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Browse and find items</source>
      <translation>浏览和查找条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Clear the selection, or the filters</source>
      <translation>清除选择或筛选条件</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Items that you flag will appear here.</source>
      <translation>您加了旗标的条目会显示在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Items that you skip will wait here.</source>
      <translation>您跳过的条目会留在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Label one by one</source>
      <translation>逐个标注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>List the items that are most like the selected ones</source>
      <translation>列出与所选条目最相似的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>More like this</source>
      <translation>查找相似</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Most like your {count} examples first</source>
      <translation>按与所选 {count} 个条目的相似度排序</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Most like {name} first</source>
      <translation>按与 {name} 的相似度排序</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>No column in view is called “{name}”, so this was searched as text.</source>
      <translation>显示的列中没有“{name}”，因此按文本进行了搜索。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Nothing matches. Try fewer words, or press Esc to show all items.</source>
      <translation>没有匹配的结果。请减少关键词，或按 Esc 显示全部条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Open all in the grid</source>
      <translation>在网格中打开全部</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Open in the grid</source>
      <translation>在网格中打开</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Open {count} in the grid</source>
      <translation>在网格中打开 {count} 个</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Point at an item, or select several, and press a class key.</source>
      <translation>指向一个条目或选择多个，然后按类别键。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Save</source>
      <translation>保存</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Saving the answers</source>
      <translation>正在保存回答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Scroll down</source>
      <translation>向下滚动</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Scroll up</source>
      <translation>向上滚动</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Searching…</source>
      <translation>正在搜索…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Select this item too</source>
      <translation>加选此条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Show all</source>
      <translation>显示全部</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Similar items will appear here once this item has been analysed.</source>
      <translation>此条目分析完毕后，相似条目会显示在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>Solid labels are answers; pale ones are the model's.</source>
      <translation>实色标签是人工回答，淡色标签来自模型。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>The model labels items once two classes have examples.</source>
      <translation>两个类别都有回答后，模型就会开始标注。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/browse/view.py" />
      <source>There are no such items.</source>
      <translation>没有这样的条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/bars.py" />
      <source>and {count} more</source>
      <translation>另有 {count} 个</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/bars.py" />
      <source>{name}: {value}</source>
      <translation>{name}：{value}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/base.py" />
      <source>Appears once two classes have an answer.</source>
      <translation>两个类别都有回答后显示。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/base.py" />
      <source>Hidden for a random sample, so that it cannot sway your answer.</source>
      <translation>随机抽样期间不显示，以免影响您的回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/base.py" />
      <source>No item is open.</source>
      <translation>没有打开的条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/base.py" />
      <source>PNG picture (*.png)</source>
      <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/base.py" />
      <source>Save chart</source>
      <translation>保存图表</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/base.py" />
      <source>Save this chart as a picture</source>
      <translation>将此图表保存为图片</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/base.py" />
      <source>The model is still learning.</source>
      <translation>模型仍在学习。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/base.py" />
      <source>This item has not been analysed yet.</source>
      <translation>此条目尚未分析。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/base.py" />
      <source>chart.png</source>
      <translation>图表.png</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/committee.py" />
      <source>Each dot is an unlabeled item, from a sample. Diamonds score highest under “{strategy}”. The ring is this item.</source>
      <translation>每个点是抽样得到的一个未标注条目。菱形在“{strategy}”策略下得分最高，圆环是当前条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/committee.py" />
      <source>How the models vote</source>
      <translation>各模型的投票</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/committee.py" />
      <source>Model's doubt</source>
      <translation>模型的疑惑</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/committee.py" />
      <source>Noise in the data</source>
      <translation>数据的噪声</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/committee.py" />
      <source>Noise is overlap between the classes, which more answers will not remove (aleatoric: the members' mean entropy). Doubt is what the model has yet to learn (epistemic: the BALD score). Both are in bits.</source>
      <translation>噪声是类别之间的重叠，再多回答也无法消除（偶然不确定性：各成员熵的平均值）。疑惑是模型尚未学到的部分（认知不确定性：BALD 得分）。单位均为比特。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/committee.py" />
      <source>Several models fit your answers about equally well (the committee). Each votes for its guess.</source>
      <translation>多个模型与您的回答同样吻合（委员会）。每个模型为自己的猜测投票。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/committee.py" />
      <source>The rest: click one to open it</source>
      <translation>其余条目：点击即可打开</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/committee.py" />
      <source>Why it is unsure</source>
      <translation>为何没有把握</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/committee.py" />
      <source>{votes} of {members}</source>
      <translation>{votes}/{members}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/finds.py" />
      <source>Found as you read</source>
      <translation>阅读中找到的数量</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/finds.py" />
      <source>How many you have found, against how many items you have read. It levels off as they run out. The dashed line is an estimate of how many there are, and proves nothing.</source>
      <translation>已找到的数量随已阅读条目数的变化。快找完时曲线趋于平缓。虚线是对总数的估计，不能证明任何事。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/finds.py" />
      <source>Nothing has been found yet. If you know an example, search for it under Browse.</source>
      <translation>还没有找到任何条目。如果您知道一个例子，请在“浏览”中搜索它。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/finds.py" />
      <source>{count:,} read</source>
      <translation>已读 {count:,} 个</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/finds.py" />
      <source>{found:,} found</source>
      <translation>已找到 {found:,} 个</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/finds.py" />
      <source>{found:,} found, perhaps none left</source>
      <translation>已找到 {found:,} 个，可能已找完</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/finds.py" />
      <source>{found} found, about {count} still to find</source>
      <translation>已找到 {found} 个，约还有 {count} 个待找</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/intervals.py" />
      <source>Appears once the random sample has begun.</source>
      <translation>开始随机抽样后显示。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/intervals.py" />
      <source>Each class's share of all the items. The intervals narrow as the random sample grows.</source>
      <translation>各类别在全部条目中的占比。随机样本越大，区间越窄。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/intervals.py" />
      <source>not sampled</source>
      <translation>未抽样</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/progress.py" />
      <source>Answers by class</source>
      <translation>各类别的回答数</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/progress.py" />
      <source>Counts your answers for each class.</source>
      <translation>统计您在各类别的回答数。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/progress.py" />
      <source>How likely the model thinks each class is for this item (class probabilities).</source>
      <translation>模型认为此条目属于各类别的可能性（类别概率）。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/progress.py" />
      <source>How many items people have given each class.</source>
      <translation>人工归入各类别的条目数。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/progress.py" />
      <source>How many of the unlabeled items have each score. The model is sure of those on the left. Heights are square roots, so that a few items still show.
{formula}</source>
      <translation>各得分上有多少未标注条目。越靠左，模型越有把握。高度取平方根，以便数量很少时也看得见。
{formula}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/progress.py" />
      <source>No items are left to ask about.</source>
      <translation>没有可提问的条目了。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/progress.py" />
      <source>Shows how the model grows surer as you answer.</source>
      <translation>显示模型如何随着您的回答越来越有把握。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/progress.py" />
      <source>The model's average uncertainty about the unlabeled items (mean entropy, in bits), against the number of answers given. When it levels off, more answers teach the model little.</source>
      <translation>模型对未标注条目的平均不确定度（平均熵，单位为比特）随回答数的变化。曲线变平后，更多回答对模型帮助不大。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/progress.py" />
      <source>The model's guess</source>
      <translation>模型的猜测</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/progress.py" />
      <source>Uncertainty as you answer</source>
      <translation>不确定度随回答的变化</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/progress.py" />
      <source>Uncertainty of the rest</source>
      <translation>其余条目的不确定度</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/progress.py" />
      <source>sure</source>
      <translation>有把握</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/progress.py" />
      <source>this item</source>
      <translation>当前条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/progress.py" />
      <source>unsure</source>
      <translation>没把握</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/progress.py" />
      <source>{count} answer</source>
      <translation>{count} 条回答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/charts/progress.py" />
      <source>{count} answers</source>
      <translation>{count} 条回答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/answer_bar.py" />
      <source>Add a class</source>
      <translation>添加类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/answer_bar.py" />
      <source>Added {name}. Earlier answers that may have it are under Review.</source>
      <translation>已添加“{name}”。可能属于它的早先回答列在“复核”中。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/answer_bar.py" />
      <source>Added {name}. Its key is {key}.</source>
      <translation>已添加“{name}”，按键为 {key}。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/answer_bar.py" />
      <source>Confirm {count} (Enter)</source>
      <translation>确认 {count} 个（回车）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/answer_bar.py" />
      <source>Name a class, then Enter</source>
      <translation>输入类别名称，按回车</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/answer_bar.py" />
      <source>No class has that name. Press Enter again to add it.</source>
      <translation>没有这个类别。再按一次回车即可添加。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/answer_bar.py" />
      <source>No class has that name. To add it, press Ctrl+N.</source>
      <translation>没有这个名称的类别。要添加它，请按 Ctrl+N。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/answer_bar.py" />
      <source>None of these (Enter)</source>
      <translation>都不是（回车）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/answer_bar.py" />
      <source>Not sure? Skipped items wait in a list of their own.</source>
      <translation>拿不准？跳过的条目会留在单独的列表中。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/answer_bar.py" />
      <source>Skip (Space)</source>
      <translation>跳过（空格）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/answer_bar.py" />
      <source>Type to find a class</source>
      <translation>输入文字查找类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/buttons.py" />
      <source>Key {key}</source>
      <translation>按键 {key}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>A sheet with the columns name, description, keywords and examples</source>
      <translation>含 name、description、keywords 和 examples 列的表格</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Choose a codebook</source>
      <translation>选择编码手册</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Classes of “{label_set}”</source>
      <translation>“{label_set}”的类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Delete</source>
      <translation>删除</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Delete {name}? Its items keep their other classes. You can undo this.</source>
      <translation>删除“{name}”？其条目会保留其他类别。此操作可以撤销。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Delete {name}? Its {count} item loses its label. You can undo this.</source>
      <translation>要删除“{name}”吗？它的 {count} 个条目将失去标签。此操作可以撤销。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Delete {name}? Its {count} items lose their labels. You can undo this.</source>
      <translation>要删除“{name}”吗？它的 {count} 个条目将失去标签。此操作可以撤销。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Done</source>
      <translation>完成</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Export the codebook</source>
      <translation>导出编码手册</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Export the codebook…</source>
      <translation>导出编码手册…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Import a codebook…</source>
      <translation>导入编码手册…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Its {count} item will be asked again.</source>
      <translation>它的 {count} 个条目将重新提问。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Its {count} items will be asked again.</source>
      <translation>它的 {count} 个条目将重新提问。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Key</source>
      <translation>按键</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Merge</source>
      <translation>合并</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Merge classes</source>
      <translation>合并类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Merge into…</source>
      <translation>合并到…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Name a new class, then Enter</source>
      <translation>输入新类别名称，按回车</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Name the classes that replace {name}, one on each line.</source>
      <translation>请输入取代“{name}”的类别，每行一个。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Split</source>
      <translation>拆分</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Split a class</source>
      <translation>拆分类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Split…</source>
      <translation>拆分…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>Tables</source>
      <translation>表格</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>The class to merge into</source>
      <translation>要并入的类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>The new classes, one on each line</source>
      <translation>新类别，每行一个</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>There are no classes yet. Name the first one on the left.</source>
      <translation>还没有类别。请在左侧输入第一个类别的名称。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>{name} goes away, and its {count} answer moves to:</source>
      <translation>“{name}”将被移除，其 {count} 条回答转到：</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/editor.py" />
      <source>{name} goes away, and its {count} answers move to:</source>
      <translation>“{name}”将被移除，其 {count} 条回答转到：</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>Another colour</source>
      <translation>其他颜色</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>Colour</source>
      <translation>颜色</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>Colour {number}</source>
      <translation>颜色 {number}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>Description</source>
      <translation>说明</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>Examples</source>
      <translation>示例</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>Examples: tick the items to show while labeling</source>
      <translation>示例：勾选要在标注时显示的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>Keywords</source>
      <translation>关键词</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>No key</source>
      <translation>无按键</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>Once items have this class, you can tick some as examples.</source>
      <translation>有条目归入此类别后，即可勾选一些作为示例。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>Other…</source>
      <translation>其他…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>Pressing it gives this class. A key in use moves to this class.</source>
      <translation>按下此键即标为此类别。已被占用的按键会转给此类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>Quotes</source>
      <translation>例句</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>Typical wordings, one on each line</source>
      <translation>典型说法，每行一条</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>What belongs in this class, and what does not. Shown while labeling.</source>
      <translation>哪些属于此类别，哪些不属于。标注时会显示。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>Words that point to this class, with commas between them</source>
      <translation>指向此类别的词，用逗号分隔</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/form.py" />
      <source>{key} (now {name})</source>
      <translation>{key}（现为“{name}”）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>About {share:.1%} of the open items</source>
      <translation>约占待标条目的 {share:.1%}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>Class name</source>
      <translation>类别名称</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>Cluster {number}</source>
      <translation>聚类 {number}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>Clusters</source>
      <translation>聚类</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>Clusters will appear once some items have been analysed.</source>
      <translation>部分条目分析完毕后会显示聚类。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>Every cluster has a name.</source>
      <translation>每个聚类都已命名。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>Find classes from clusters</source>
      <translation>从聚类中找出类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>If the clusters look mixed, ask for more (k-means).</source>
      <translation>如果聚类看起来混杂，可以增加数量（k-means）。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>Items of this cluster</source>
      <translation>此聚类的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>Label {count} item</source>
      <translation>标注 {count} 个条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>Label {count} items</source>
      <translation>标注 {count} 个条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>Next cluster</source>
      <translation>下一个聚类</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>Number of clusters</source>
      <translation>聚类数量</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>Share of the open items</source>
      <translation>占待标条目的比例</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>The least like anything in the clusters. Rare classes show up here.</source>
      <translation>与各聚类最不相像的条目。稀有类别会出现在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>There are no open items to cluster.</source>
      <translation>没有可供聚类的待标注条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>These fit no cluster well, and may be of rare classes. Tick those of one kind, and name them.</source>
      <translation>这些条目与任何聚类都不太相符，可能属于稀有类别。请勾选同一类的条目并为其命名。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>Untick what does not belong, then name the cluster. Only the items that you see get the label. Clusters may share a name.</source>
      <translation>取消勾选不属于此处的条目，然后为聚类命名。只有您看到的条目会得到标签。多个聚类可以同名。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>Unusual items</source>
      <translation>异常条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>What are these? Type a name</source>
      <translation>这些是什么？请输入名称</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>{count} item labeled {name}.</source>
      <translation>已将 {count} 个条目标为“{name}”。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>{count} items labeled {name}.</source>
      <translation>已将 {count} 个条目标为“{name}”。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>{count} was out of view, so it stays open.</source>
      <translation>有 {count} 个未显示出来，仍待标注。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>{count} were out of view, so they stay open.</source>
      <translation>有 {count} 个未显示出来，仍待标注。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/groups.py" />
      <source>{title} · {share:.0%}</source>
      <translation>{title} · {share:.0%}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/label_sets.py" />
      <source>A further question about the same items, with its own classes, model and goal.</source>
      <translation>针对同一批条目的另一个问题，有自己的类别、模型和目标。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/label_sets.py" />
      <source>Add</source>
      <translation>添加</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/label_sets.py" />
      <source>Add a label set</source>
      <translation>添加标签集</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/label_sets.py" />
      <source>For example: good, bad. You can also add them later.</source>
      <translation>例如：好，差。也可以稍后添加。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/label_sets.py" />
      <source>For example: sentiment</source>
      <translation>例如：情感</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/label_sets.py" />
      <source>Label set</source>
      <translation>标签集</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/label_sets.py" />
      <source>Label set: {name}</source>
      <translation>标签集：{name}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/classes/label_sets.py" />
      <source>The label set that chooses the questions, and that the views and the goal are about</source>
      <translation>决定提问顺序的标签集，各视图和目标也都针对它</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/accuracy.py" />
      <source>An estimate needs 20 answers, of two classes. With groups, they must come from several.</source>
      <translation>估计需要来自两个类别的 20 条回答。如有分组，回答须来自多个分组。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/accuracy.py" />
      <source>In a group that it has never seen, the model would be right about {share:.0%} of the time.</source>
      <translation>在从未见过的分组中，模型的正确率约为 {share:.0%}。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/accuracy.py" />
      <source>On new items like these, the model would be right about {share:.0%} of the time.</source>
      <translation>对于类似的新条目，模型的正确率约为 {share:.0%}。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/accuracy.py" />
      <source>This is an estimate. For a guarantee, set a goal with an error bound.</source>
      <translation>这只是估计。如需保证，请设定带错误上限的目标。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>A web page on how the labels were made, what they cost and how good they are.</source>
      <translation>一个网页，说明标签的来历、成本和质量。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Also write a report</source>
      <translation>同时生成报告</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Also write the history of answers</source>
      <translation>同时导出回答历史</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Beside it: {names}</source>
      <translation>同一位置还有：{names}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>CSV table</source>
      <translation>CSV 表格</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Each gets a column, if there are any.</source>
      <translation>如果有，则各占一列。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Exact cells, for programs rather than spreadsheets</source>
      <translation>单元格原样写出（供程序读取，而非电子表格）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Excel workbook</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Export</source>
      <translation>导出</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Fill in the other items with the model's labels</source>
      <translation>其余条目用模型的标签补全</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Folders for</source>
      <translation>文件夹适用于</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Format</source>
      <translation>格式</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Hugging Face and others, with subfolder names in the file names</source>
      <translation>Hugging Face 等，子文件夹名写入文件名</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>JSON Lines</source>
      <translation>JSON Lines</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>No byte-order mark, and no apostrophe before cells that a spreadsheet would run as formulas. In Excel, text that looks like a number stays text.</source>
      <translation>不加字节顺序标记，也不在会被电子表格当作公式的单元格前加单引号。在 Excel 中，形似数字的文本仍为文本。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>No split</source>
      <translation>不划分</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>One folder for each class</source>
      <translation>每个类别一个文件夹</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Only the items that people answered</source>
      <translation>仅人工回答过的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Only those from {name}</source>
      <translation>仅限 {name}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Parquet</source>
      <translation>Parquet</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>RIS, for Zotero, EndNote or ASReview</source>
      <translation>RIS，用于 Zotero、EndNote 或 ASReview</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Replace</source>
      <translation>替换</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Replace {names}?</source>
      <translation>要替换 {names} 吗？</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Save as</source>
      <translation>保存为</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>The answers so far cover {labeled:,} of {items:,} items.</source>
      <translation>共 {items:,} 个条目，目前的回答覆盖 {labeled:,} 个。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>The event log: who gave each answer, how, when and at what cost.</source>
      <translation>事件日志：每条回答由谁、以何种方式、在何时给出，成本多少。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>The labels that the certificate covers are always included.</source>
      <translation>证书所涵盖的标签始终会导出。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>The model needs examples of two classes first.</source>
      <translation>模型需要先有两个类别的回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>The shares are of people's answers. Each part keeps the class balance, and no group is divided.</source>
      <translation>比例按人工回答计算。各部分保持类别比例，分组不会被拆开。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>They are marked as the model's, each with its confidence.</source>
      <translation>这些标签会注明来自模型，并附上置信度。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Train {train:.0%}, validation {validation:.0%}</source>
      <translation>训练 {train:.0%}，验证 {validation:.0%}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Train {train:.0%}, validation {validation:.0%}, test {test:.0%}</source>
      <translation>训练 {train:.0%}，验证 {validation:.0%}，测试 {test:.0%}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Training split</source>
      <translation>训练集划分</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Ultralytics, with subfolders</source>
      <translation>Ultralytics，保留子文件夹</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Until the random sample is done, the items it may ask get no label from the model.</source>
      <translation>随机样本答完之前，它可能问到的条目不会得到模型的标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>With notes, flags and each person's vote</source>
      <translation>包含备注、旗标和每个人的回答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>Without imported labels and the model's.</source>
      <translation>不含导入的标签和模型的标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>torchvision, with subfolders</source>
      <translation>torchvision，保留子文件夹</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>{count} item was exported to {path}.</source>
      <translation>已将 {count} 个条目导出到 {path}。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>{count} items were exported to {path}.</source>
      <translation>已将 {count} 个条目导出到 {path}。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>{name} history</source>
      <translation>{name}_历史</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>{name} report</source>
      <translation>{name}_报告</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>{project} batch {number} labels</source>
      <translation>{project}_第{number}批_标签</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/dialog.py" />
      <source>{project} labels</source>
      <translation>{project}_标签</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/models.py" />
      <source>Change…</source>
      <translation>更改…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/models.py" />
      <source>For alapp: its window, its commands and Python</source>
      <translation>供 alapp 使用：窗口、命令和 Python</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/models.py" />
      <source>For other programs: an ONNX file</source>
      <translation>供其他程序使用：ONNX 文件</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/models.py" />
      <source>Models ({patterns})</source>
      <translation>模型 ({patterns})</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/models.py" />
      <source>Save the model</source>
      <translation>保存模型</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/models.py" />
      <source>The file holds</source>
      <translation>文件内容</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/models.py" />
      <source>The model is in {path}.</source>
      <translation>模型已保存到 {path}。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/models.py" />
      <source>Use a saved model</source>
      <translation>使用已保存的模型</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/new_data.py" />
      <source>A CSV file then has no byte-order mark, and no guard against spreadsheet formulas.</source>
      <translation>这样 CSV 文件不带字节顺序标记，也不防范电子表格公式。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/new_data.py" />
      <source>Folder…</source>
      <translation>文件夹…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/new_data.py" />
      <source>Label the new data</source>
      <translation>标注新数据</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/new_data.py" />
      <source>New data</source>
      <translation>新数据</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/new_data.py" />
      <source>Not chosen yet</source>
      <translation>尚未选择</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/new_data.py" />
      <source>Save labels as</source>
      <translation>标签保存为</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/new_data.py" />
      <source>Tables ({patterns})</source>
      <translation>表格 ({patterns})</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/new_data.py" />
      <source>Table…</source>
      <translation>表格…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/new_data.py" />
      <source>{count} item is in {path}.</source>
      <translation>{count} 个条目已写入 {path}。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/new_data.py" />
      <source>{count} items are in {path}.</source>
      <translation>{count} 个条目已写入 {path}。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/new_data.py" />
      <source>{name} labeled</source>
      <translation>{name}_已标注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/reuse.py" />
      <source>The certificate speaks only for this project's items, not for new data.</source>
      <translation>证书只适用于本项目的条目，不适用于新数据。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/reuse.py" />
      <source>The model has learned from {count} answer. It labels the new data into a file, with its confidence in each label. This project stays as it is.</source>
      <translation>模型已学习 {count} 条回答。它会标注新数据，并把标签及其置信度写入文件。本项目保持不变。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/reuse.py" />
      <source>The model has learned from {count} answers. It labels the new data into a file, with its confidence in each label. This project stays as it is.</source>
      <translation>模型已学习 {count} 条回答。它会标注新数据，并把标签及其置信度写入文件。本项目保持不变。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/exporting/reuse.py" />
      <source>Use the model on new data</source>
      <translation>将模型用于新数据</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Batch {number}: {goal}</source>
      <translation>第 {number} 批：{goal}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Begin now</source>
      <translation>立即开始</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Cancel the audit</source>
      <translation>取消抽检</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Certificate…</source>
      <translation>证书…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Change the budget…</source>
      <translation>修改预算…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Choose a goal…</source>
      <translation>选择目标…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Get a certificate…</source>
      <translation>获取证书…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Goal: {goal}</source>
      <translation>目标：{goal}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Hide</source>
      <translation>隐藏</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Keep labeling</source>
      <translation>继续标注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Learn more first</source>
      <translation>先让模型多学一些</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Progress of the sample</source>
      <translation>样本进度</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Revisit {count} skip</source>
      <translation>补答跳过的 {count} 个</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Revisit {count} skips</source>
      <translation>补答跳过的 {count} 个</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Set a goal…</source>
      <translation>设定目标…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>Show the shares</source>
      <translation>查看占比</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/banner.py" />
      <source>With a goal, alapp says when you are done.</source>
      <translation>设定目标后，alapp 会告诉您何时可以结束。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/cost_chart.py" />
      <source>Cost by answers given</source>
      <translation>成本随回答数的变化</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/cost_chart.py" />
      <source>Labels cost more as you go, and the machine's remaining mistakes less. Their sum is lowest near the best place to stop. The mistakes are the model's own estimate; only an audit measures them.</source>
      <translation>标注越多，标注成本越高，机器剩余错误的成本越低。两者之和最低处附近就是最佳的停止点。错误数是模型自己的估计，只有抽检才能实测。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/cost_chart.py" />
      <source>Mistakes ≈{cost}</source>
      <translation>错误 ≈{cost}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/cost_chart.py" />
      <source>Spent {cost}</source>
      <translation>已支出 {cost}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/cost_chart.py" />
      <source>Sum {cost}</source>
      <translation>合计 {cost}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>A misclassification cost matrix. It needs two classes.</source>
      <translation>误分类成本矩阵，至少需要两个类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>A wrong machine label costs</source>
      <translation>机器标错的成本</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>Budget</source>
      <translation>预算</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>Costs and budget</source>
      <translation>成本与预算</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>Each row's price is in “{name}”</source>
      <translation>各行单价取自“{name}”列</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>Every mistake costs the same</source>
      <translation>各种错误的成本相同</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>How labeling is paid for</source>
      <translation>标注的计费方式</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>Items that are really</source>
      <translation>实际类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>Labeling costs</source>
      <translation>标注的成本</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>Price of labeling</source>
      <translation>标注单价</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>Some mistakes cost more than others</source>
      <translation>某些错误的成本更高</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>Stop asking once this much has been spent in all</source>
      <translation>累计用量达到以下数额时停止提问</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>Unit of the budget</source>
      <translation>预算单位</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>Use any one currency. Answers already given keep their cost.</source>
      <translation>币种不限，前后一致即可。已有回答的成本不变。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>for each hour of active time</source>
      <translation>每小时有效用时</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>for each label</source>
      <translation>每个标签</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>for each wrong label</source>
      <translation>每个错误标签</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>in money</source>
      <translation>金额</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>labels</source>
      <translation>个标签</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/costs_dialog.py" />
      <source>minutes</source>
      <translation>分钟</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>% of the exported labels, at most</source>
      <translation>%（导出标签的错误率上限）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>% of these classes</source>
      <translation>%（以下类别的找到比例）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>% of these classes, at most</source>
      <translation>%（以下类别的漏检率上限）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Certificate for</source>
      <translation>证书范围</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Classes that must not be missed</source>
      <translation>不能漏检的类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Close</source>
      <translation>关闭</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Copy as text</source>
      <translation>复制为文本</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Costs and budget…</source>
      <translation>成本与预算…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Each certificate is about its own items alone.</source>
      <translation>每份证书只针对自己的条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Enter a number above 0 and below 100.</source>
      <translation>请输入大于 0 且小于 100 的数。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Enter a percentage above 0 and below 100.</source>
      <translation>请输入大于 0 且小于 100 的百分数。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Fill in the goal to see an estimate.</source>
      <translation>填好目标即可看到估计。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Find about {recall} of some classes</source>
      <translation>找到某些类别的约 {recall}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>How sure the result must be</source>
      <translation>结果须有多大把握</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Limit misses instead</source>
      <translation>改为限制漏检</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Miss at most {limit} of some classes</source>
      <translation>某些类别的漏检不超过 {limit}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Most that may be missed, in percent</source>
      <translation>漏检率上限（百分比）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Most that may be wrong, in percent</source>
      <translation>错误率上限（百分比）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>One class looks so rare that this goal could hide most of it: {classes}</source>
      <translation>有一个类别似乎很罕见，即使大部分标错也能达到此目标：{classes}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Read the likeliest first, and stop on an estimate. Nothing is certified.</source>
      <translation>先读最可能的条目，依据估计停止，不出具证书。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Read the likeliest first, then a random sample of the rest, for a certificate.</source>
      <translation>先读最可能的条目，再从其余条目中随机抽样，以获得证书。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Set goal</source>
      <translation>设定目标</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Share to find, in percent</source>
      <translation>要找到的比例（百分比）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Some classes look so rare that this goal could hide most of them: {classes}</source>
      <translation>有些类别似乎很罕见，即使大部分标错也能达到此目标：{classes}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Stop the audit</source>
      <translation>停止抽检</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Stop the audit? Your answers are kept, but the next audit will need a larger sample.</source>
      <translation>停止抽检？您的回答会保留，但下一次抽检需要更大的样本。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Stop when another label would cost more than the mistakes that it saves.</source>
      <translation>当再标一个的成本高于它能避免的错误损失时停止。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>The confidence level of a bound, over all attempts together, or of each share's interval.</source>
      <translation>上限在所有尝试合计下的置信水平，或每个占比区间的置信水平。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>The limit is for these classes together. A rare one among them may be missed more often.</source>
      <translation>该限度针对这些类别的总和。其中罕见的类别可能漏得更多。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>There is no certificate. Set a goal that limits wrong or missed labels, and finish it.</source>
      <translation>还没有证书。请设定一个限制错误或漏检的目标，并完成它。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Tick at least one class.</source>
      <translation>请至少勾选一个类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>What it covers</source>
      <translation>适用范围</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>What it will take</source>
      <translation>预计工作量</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>When are you done?</source>
      <translation>何时算完成？</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Which items</source>
      <translation>条目范围</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Widest interval, in percentage points</source>
      <translation>最宽区间（百分点）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>Without a certificate: {estimated}

With a certificate: {proved}</source>
      <translation>不需要证书：{estimated}

需要证书：{proved}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>You answer the doubtful items, then a random sample as a check.</source>
      <translation>您先回答存疑的条目，再回答一份随机样本作为抽检。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>You teach the model, then answer a random sample that corrects its counts.</source>
      <translation>您先训练模型，再回答一个随机样本来校正它的计数。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>alapp still says when more labels have stopped helping.</source>
      <translation>继续标注不再有帮助时，alapp 仍会提示您。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>percentage points from end to end, at most</source>
      <translation>个百分点（从下限到上限，至多）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>{outlook} That is roughly {count} minute.</source>
      <translation>{outlook}大约需要 {count} 分钟。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/goals/goal_dialog.py" />
      <source>{outlook} That is roughly {count} minutes.</source>
      <translation>{outlook}大约需要 {count} 分钟。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/page_items.py" />
      <source>Left out</source>
      <translation>已排除</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/page_items.py" />
      <source>Look-alikes</source>
      <translation>相似条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/page_items.py" />
      <source>No class yet</source>
      <translation>尚无类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/page_items.py" />
      <source>No suggestion</source>
      <translation>无建议</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/page_items.py" />
      <source>Sample: no hints</source>
      <translation>样本：无提示</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/page_items.py" />
      <source>The items on this page</source>
      <translation>本页的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/page_items.py" />
      <source>{name} (answered)</source>
      <translation>{name}（已回答）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Back to the questions (Esc)</source>
      <translation>返回提问（Esc）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Choose a class for the outlined item.</source>
      <translation>为框选的条目选择类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Choose a class for the {count} outlined items.</source>
      <translation>为框选的 {count} 个条目选择类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Choosing the next page…</source>
      <translation>正在挑选下一页…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Clear the selection, or go back</source>
      <translation>清除选择或返回</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Confirm the page</source>
      <translation>确认本页</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Discard</source>
      <translation>放弃</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Find a class</source>
      <translation>查找类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>First point at an item, or select some.</source>
      <translation>请先指向或选择条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Fix the odd ones, then confirm</source>
      <translation>改正不对的，然后确认</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Give each item its class</source>
      <translation>为每个条目选择类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Go on (Enter)</source>
      <translation>继续（回车）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Label a page at a time</source>
      <translation>整页标注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Leave out (Space)</source>
      <translation>排除（空格）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Leave out, or tick again</source>
      <translation>排除或重新勾选</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Name each set of look-alikes</source>
      <translation>为每组相似条目命名</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Next page</source>
      <translation>下一页</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Next page, without confirming</source>
      <translation>下一页（不确认）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>None of the chosen items can be shown.</source>
      <translation>所选条目都无法显示。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Not sure? An item left out gets no answer.</source>
      <translation>拿不准？排除的条目不会记录回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Point at a wrong item, or reach it with the arrow keys, and press its class key.</source>
      <translation>用鼠标指向或用方向键移到标错的条目，再按正确类别的按键。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Previous page</source>
      <translation>上一页</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Random sample: give each item its class</source>
      <translation>随机样本：请为每个条目指定类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Saved {count} answer.</source>
      <translation>已保存 {count} 条回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Saved {count} answers.</source>
      <translation>已保存 {count} 条回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Select all under this heading</source>
      <translation>全选此标题下的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Skip for now</source>
      <translation>暂时跳过</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>The classes that you chose in the grid are not confirmed yet. Discard them?</source>
      <translation>您在网格中选择的类别尚未确认。要放弃吗？</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>There are no classes yet. Type a name for what you see.</source>
      <translation>还没有类别。请为您看到的内容输入一个名称。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>Your selection: {first} to {last} of {total}</source>
      <translation>所选条目：第 {first} 至 {last} 个，共 {total} 个</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/grid/view.py" />
      <source>{saved} Items that were out of view are still here.</source>
      <translation>{saved}未显示出来的条目仍留在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/cloud.py" />
      <source>Download and go on</source>
      <translation>下载并继续</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/columns.py" />
      <source>Category</source>
      <translation>分类</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/columns.py" />
      <source>Column</source>
      <translation>列</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/columns.py" />
      <source>Columns</source>
      <translation>列</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/columns.py" />
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/columns.py" />
      <source>Free text</source>
      <translation>自由文本</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/columns.py" />
      <source>Holds</source>
      <translation>类型</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/columns.py" />
      <source>Identifier</source>
      <translation>标识</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/columns.py" />
      <source>Learn from</source>
      <translation>用于学习</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/columns.py" />
      <source>Not used</source>
      <translation>不使用</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/columns.py" />
      <source>Number</source>
      <translation>数值</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/columns.py" />
      <source>Show me</source>
      <translation>显示</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Arabic</source>
      <translation>阿拉伯文</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>As shown: 12%</source>
      <translation>按显示值：12%</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>As stored: 0.12</source>
      <translation>按存储值：0.12</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Auto: {found}</source>
      <translation>自动：{found}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Baltic</source>
      <translation>波罗的海</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Cells</source>
      <translation>单元格</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Central European</source>
      <translation>中欧</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Chinese (Big5)</source>
      <translation>繁体中文（Big5）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Chinese (GBK)</source>
      <translation>简体中文（GBK）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Comma</source>
      <translation>逗号</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Comma: 1.234,5</source>
      <translation>逗号（1.234,5）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Cyrillic</source>
      <translation>西里尔文</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Date order</source>
      <translation>日期顺序</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Day first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Decimal mark</source>
      <translation>小数点</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Greek</source>
      <translation>希腊文</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Header row</source>
      <translation>表头行</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Hebrew</source>
      <translation>希伯来文</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Japanese (Shift JIS)</source>
      <translation>日文（Shift JIS）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Korean</source>
      <translation>韩文</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Learn from page {page}</source>
      <translation>用第 {page} 页学习</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Learn from the average of all pages</source>
      <translation>用各页的平均值学习</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Learn from the brightest of all pages</source>
      <translation>用各页的最大亮度学习</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Month first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Name rows by</source>
      <translation>行标识</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>No column</source>
      <translation>无</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>None: one column</source>
      <translation>无：只有一列</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>One text per file</source>
      <translation>每个文件一条文本</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>One text per line</source>
      <translation>每行一条文本</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Path</source>
      <translation>路径</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Pictures in</source>
      <translation>图片所在列</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Point: 1,234.5</source>
      <translation>句点（1,234.5）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Row number</source>
      <translation>行号</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Row {row}</source>
      <translation>第 {row} 行</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Semicolon</source>
      <translation>分号</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Separator</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Space</source>
      <translation>空格</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Tab</source>
      <translation>制表符</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Text files hold</source>
      <translation>文本文件内容</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Thai</source>
      <translation>泰文</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Turkish</source>
      <translation>土耳其文</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Unicode (UTF-16)</source>
      <translation>Unicode（UTF-16）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Unicode (UTF-8)</source>
      <translation>Unicode（UTF-8）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Vertical bar</source>
      <translation>竖线</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Vietnamese</source>
      <translation>越南文</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Western European</source>
      <translation>西欧</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Western European (DOS)</source>
      <translation>西欧（DOS）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/corrections.py" />
      <source>Western European (Mac)</source>
      <translation>西欧（Mac）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>A codebook, several classes for one item, groups, and where to save</source>
      <translation>编码手册、一个条目多个类别、分组，以及保存位置</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Can an item have more than one? Tick this if so.</source>
      <translation>一个条目可以有多个类别吗？如果可以，请勾选。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Choose a name for the project that no file has yet.</source>
      <translation>请为项目取一个不与现有文件重复的名称。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Choose…</source>
      <translation>选择…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Class to find</source>
      <translation>要找的类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Creating the project</source>
      <translation>正在创建项目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Existing labels</source>
      <translation>已有标签</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Fewer options</source>
      <translation>收起选项</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>For example: ok, crack, stain. You can also add them later.</source>
      <translation>例如：合格，裂纹，污渍。也可以稍后添加。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>From a codebook…</source>
      <translation>从编码手册导入…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Further down in {file}</source>
      <translation>{file} 后面的部分</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Groups</source>
      <translation>分组</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Looks wrong?</source>
      <translation>读得不对？</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>More options</source>
      <translation>更多选项</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>New project</source>
      <translation>新建项目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>None. Are several items from one patient, slide, site or camera?</source>
      <translation>无。是否有多个条目来自同一患者、切片、地点或相机？</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Open my earlier project</source>
      <translation>打开我之前的项目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Opening {name}</source>
      <translation>正在打开 {name}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Page to learn from</source>
      <translation>用于学习的页</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Save the project as</source>
      <translation>项目保存为</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Sheet: {name}</source>
      <translation>工作表：{name}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>Start labeling</source>
      <translation>开始标注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>The page that alapp learns from. You can still browse them all.</source>
      <translation>alapp 用来学习的那一页。您仍可浏览所有页。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>What do you want?</source>
      <translation>您想做什么？</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>{count} class from {file}. Type any further ones.</source>
      <translation>来自 {file} 的 {count} 个类别。可继续输入其他类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/dialog.py" />
      <source>{count} classes from {file}. Type any further ones.</source>
      <translation>来自 {file} 的 {count} 个类别。可继续输入其他类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>A group is the items of one patient, slide, site or camera. alapp shows the group but never learns from it, spreads its questions over the groups, and never divides one in a training set.</source>
      <translation>分组是指同一患者、切片、地点或相机的条目。alapp 会显示分组但绝不从中学习，会把问题分散到各个分组，且在训练集中绝不拆开分组。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>Apply</source>
      <translation>应用</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>Each item stands alone.</source>
      <translation>每个条目自成一组。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>First item</source>
      <translation>第一个条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>Group</source>
      <translation>分组</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>No groups</source>
      <translation>不分组</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>No subfolder, part of a file name or column divides these items into groups.</source>
      <translation>没有任何子文件夹、文件名部分或列能把这些条目分组。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>Number {place} in the file name</source>
      <translation>文件名中的第 {place} 个数字</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>Part {place} of the file name</source>
      <translation>文件名的第 {place} 部分</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>Parts {first} to {last} of the file name</source>
      <translation>文件名的第 {first} 至 {last} 部分</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>Subfolder at level {level}</source>
      <translation>第 {level} 层子文件夹</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>Take groups from</source>
      <translation>分组来源</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>The column “{name}”</source>
      <translation>“{name}”列</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>The file name without its last part</source>
      <translation>去掉最后一部分的文件名</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>The folder that holds the file</source>
      <translation>文件所在的文件夹</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>Which items belong together?</source>
      <translation>哪些条目属于同一组？</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/groups.py" />
      <source>{part}, such as “{name}”</source>
      <translation>{part}，例如“{name}”</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/job.py" />
      <source>A new class: {name}</source>
      <translation>新类别：{name}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/job.py" />
      <source>Continue</source>
      <translation>继续</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/job.py" />
      <source>Describe it in a sentence, if the items are texts</source>
      <translation>如果条目是文本，请用一句话描述它</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/job.py" />
      <source>Estimate shares</source>
      <translation>估计占比</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/job.py" />
      <source>Find all of something</source>
      <translation>找全某一类条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/job.py" />
      <source>How common each class is, with error bars. You answer only a sample.</source>
      <translation>各类别有多常见，并给出误差范围。您只需回答一个样本。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/job.py" />
      <source>Label everything</source>
      <translation>标注全部条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/job.py" />
      <source>Such as relevant papers or rare defects. You read the likeliest first.</source>
      <translation>例如相关论文或罕见缺陷。您先读最可能的条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/job.py" />
      <source>These classes came with the data.</source>
      <translation>这些类别随数据一起导入。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/job.py" />
      <source>You answer the doubtful items, and the model labels the rest.</source>
      <translation>您回答拿不准的条目，其余由模型标注。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/job.py" />
      <source>not {name}</source>
      <translation>非{name}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/job.py" />
      <source>relevant</source>
      <translation>相关</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>A table of keys and labels…</source>
      <translation>含标识和标签的表格…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>Choose a table of keys and labels</source>
      <translation>选择含标识和标签的表格</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>Class of the items with no label</source>
      <translation>无标签条目的类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>Import labels</source>
      <translation>导入标签</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>Import the labels</source>
      <translation>导入这些标签</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>Items that already have a label keep it. One undo takes the import back.</source>
      <translation>已有标签的条目保持不变。撤销一次即可取消整个导入。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>Merge {others} into {name}</source>
      <translation>将“{others}”并入“{name}”</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>Only the class “{name}” came in, and {count} item has no label. What does that mean?</source>
      <translation>只导入了“{name}”一个类别，还有 {count} 个条目没有标签。这些条目是什么情况？</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>Only the class “{name}” came in, and {count} items have no label. What does that mean?</source>
      <translation>只导入了“{name}”一个类别，还有 {count} 个条目没有标签。这些条目是什么情况？</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>Subfolder names: {names}</source>
      <translation>子文件夹名称：{names}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>Take them from</source>
      <translation>标签来源</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>These names differ only in case. Tick those that mean the same class.</source>
      <translation>以下名称只有大小写不同。请勾选属于同一类别的。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>They have not been looked at yet</source>
      <translation>还没有看过</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>They were looked at, and belong to the class</source>
      <translation>已经看过，属于类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>What did not match</source>
      <translation>未匹配的记录</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>{count} entries need a look:</source>
      <translation>{count} 条记录需要查看：</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>{count} entry needs a look:</source>
      <translation>{count} 条记录需要查看：</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>{count} item kept the label it had.</source>
      <translation>有 {count} 个条目保留了原有标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>{count} items kept the labels they had.</source>
      <translation>有 {count} 个条目保留了原有标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>{count} label was found</source>
      <translation>找到 {count} 个标签</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/labels.py" />
      <source>{count} labels were found</source>
      <translation>找到 {count} 个标签</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/preview.py" />
      <source>Kept as items: {rows}</source>
      <translation>已保留为条目：{rows}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/preview.py" />
      <source>Notes</source>
      <translation>备注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/preview.py" />
      <source>Notes ({count})</source>
      <translation>提示（{count}）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/preview.py" />
      <source>Put back</source>
      <translation>放回</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/preview.py" />
      <source>Rows</source>
      <translation>行</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/preview.py" />
      <source>Rows that are set aside are not labeled, but are still exported.</source>
      <translation>搁置的行不参与标注，但仍会导出。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/preview.py" />
      <source>Set aside</source>
      <translation>搁置</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>Changed</source>
      <translation>已更改</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>Copy the list</source>
      <translation>复制列表</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>Everything that has been looked at so far could be read.</source>
      <translation>目前检查过的内容都能读取。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>For edits that do not affect the class. They count as imported labels.</source>
      <translation>适用于不影响类别的修改。这些回答将按导入的标签处理。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>Keep {count} earlier answer</source>
      <translation>保留 {count} 个原有回答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>Keep {count} earlier answers</source>
      <translation>保留 {count} 个原有回答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>Label corrected</source>
      <translation>标签已更正</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>Missing</source>
      <translation>缺失</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>Moved</source>
      <translation>已移动</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>New</source>
      <translation>新增</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>Notes from the import</source>
      <translation>导入时的提示</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>Problems with the data</source>
      <translation>数据问题</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>Row</source>
      <translation>行</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>The source's new label was taken. Where a person had answered otherwise, the item was flagged.</source>
      <translation>已采用数据源中的新标签。与人工回答不同的条目已加旗标。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>Their content is different now. Those that were answered are asked again first.</source>
      <translation>内容已不同。其中回答过的条目会优先重新提问。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>These are left out of exports. If they come back, so do their labels.</source>
      <translation>这些条目不会导出。它们恢复后，标签也会恢复。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>These are never asked about. Mend or replace the files, then look for changes (F5).</source>
      <translation>这些条目不会被提问。请修复或替换文件，然后检查数据变动（F5）。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>These are now part of the project.</source>
      <translation>这些条目已加入项目。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>These were renamed or re-sorted, and kept their labels.</source>
      <translation>这些条目被重命名或调整了顺序，标签已保留。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>Unreadable</source>
      <translation>无法读取</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>What has changed</source>
      <translation>数据变动</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/reports.py" />
      <source>{title} ({count:,})</source>
      <translation>{title}（{count:,}）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/summary.py" />
      <source>If the column “{name}” holds labels, choose it under Existing labels, or switch it off under Columns.</source>
      <translation>如果“{name}”列是标签，请在“已有标签”中选择它，或在“列”中将其关闭。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/summary.py" />
      <source>More than {count:,} rows</source>
      <translation>超过 {count:,} 行</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/summary.py" />
      <source>No column is learned from, so alapp cannot suggest labels.</source>
      <translation>没有用于学习的列，alapp 无法建议标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/summary.py" />
      <source>This is an earlier export. To keep its answers, choose “{name}” under Existing labels.</source>
      <translation>这是以前导出的文件。要保留其中的回答，请在“已有标签”中选择“{name}”。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/summary.py" />
      <source>{count} column</source>
      <translation>{count} 列</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/summary.py" />
      <source>{count} columns</source>
      <translation>{count} 列</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/summary.py" />
      <source>{count} picture</source>
      <translation>{count} 张图片</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/summary.py" />
      <source>{count} pictures</source>
      <translation>{count} 张图片</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/summary.py" />
      <source>{count} row</source>
      <translation>{count} 行</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/summary.py" />
      <source>{count} rows</source>
      <translation>{count} 行</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/summary.py" />
      <source>{count} text</source>
      <translation>{count} 条文本</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/summary.py" />
      <source>{count} texts</source>
      <translation>{count} 条文本</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>Add data</source>
      <translation>添加数据</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>Add {count} item from {name}?</source>
      <translation>从 {name} 添加 {count} 个条目？</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>Add {count} items from {name}?</source>
      <translation>从 {name} 添加 {count} 个条目？</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>Earlier certificates stand.</source>
      <translation>之前的证书仍然有效。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>Even if the model is never wrong, {least:,} of them need checking. Earlier certificates stand.</source>
      <translation>即使模型从不出错，其中也有 {least:,} 个需要核对。之前的证书仍然有效。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>Find the data…</source>
      <translation>重新定位数据…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>Get a certificate for these items alone: {goal}</source>
      <translation>为这些条目单独获取证书：{goal}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>Looking for changes</source>
      <translation>正在检查数据变动</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>Matching columns: {names}</source>
      <translation>匹配的列：{names}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>Missing there, so left empty: {names}</source>
      <translation>其中缺少、因而留空的列：{names}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>New, and switched off at first: {names}</source>
      <translation>新增且默认关闭的列：{names}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>Nothing in the data has changed.</source>
      <translation>数据没有变动。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>Pages</source>
      <translation>页面</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>The data were found, and nothing in them has changed.</source>
      <translation>已找到数据，内容没有变动。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>The pictures are analysed again. Your labels stay as they are.</source>
      <translation>图片将重新分析。您的标签保持不变。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>These pictures have one page each.</source>
      <translation>这些图片都只有一页。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>Undo takes them out again.</source>
      <translation>撤销即可将它们移除。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>Where is {name} now?</source>
      <translation>{name} 现在在哪里？</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>Your labels stay as they are, and every column is exported.</source>
      <translation>您的标签保持不变，所有列都会导出。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>Your own vectors do not cover them until you give a new file.</source>
      <translation>在您提供新文件之前，自有向量不覆盖它们。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>{count} item was added.</source>
      <translation>已添加 {count} 个条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>{count} items were added.</source>
      <translation>已添加 {count} 个条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>{count} row brings a label.</source>
      <translation>有 {count} 行带有标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>{count} row is an exact copy of one that the project has.</source>
      <translation>有 {count} 行与项目中已有的行完全相同。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>{count} rows are exact copies of ones that the project has.</source>
      <translation>有 {count} 行与项目中已有的行完全相同。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/updates.py" />
      <source>{count} rows bring labels.</source>
      <translation>有 {count} 行带有标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/vectors.py" />
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/vectors.py" />
      <source>Choose a Parquet file with a “key” column, or a .npy file with a row for each item in the order of an export. The project keeps a copy, and your labels stay as they are.</source>
      <translation>请选择带“key”列的 Parquet 文件，或按导出顺序每个条目一行的 .npy 文件。项目会保留一份副本，您的标签保持不变。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/vectors.py" />
      <source>Choose a file…</source>
      <translation>选择文件…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/vectors.py" />
      <source>If a model from your field has turned each item into numbers, alapp can learn from those too. Your answers decide how much they count.</source>
      <translation>如果您所在领域的模型已把每个条目转换成数值，alapp 也可以从中学习。它们的权重由您的回答决定。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/vectors.py" />
      <source>Items with a vector from {file}: {given:,} of {items:,}.</source>
      <translation>有来自 {file} 的向量的条目：{items:,} 个中的 {given:,} 个。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/vectors.py" />
      <source>Remove</source>
      <translation>移除</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/vectors.py" />
      <source>Remove the vectors from the project? To get them back, you will need their file.</source>
      <translation>要从项目中移除这些向量吗？要恢复它们，需要原来的文件。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/vectors.py" />
      <source>Replace…</source>
      <translation>替换…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/vectors.py" />
      <source>This project has none.</source>
      <translation>此项目还没有自有向量。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/vectors.py" />
      <source>Vectors</source>
      <translation>向量</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/importing/vectors.py" />
      <source>Your own vectors</source>
      <translation>自有向量</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/item_list/controls.py" />
      <source>Flag this item</source>
      <translation>给此条目加旗标</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/item_list/controls.py" />
      <source>Larger items</source>
      <translation>放大条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/item_list/controls.py" />
      <source>Open this item</source>
      <translation>打开此条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/item_list/controls.py" />
      <source>Select all</source>
      <translation>全选</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/item_list/controls.py" />
      <source>Smaller items</source>
      <translation>缩小条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/item_list/controls.py" />
      <source>The flag is removed</source>
      <translation>已移除旗标</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/item_list/item_list.py" />
      <source>Selected</source>
      <translation>已选中</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/item_list/item_list.py" />
      <source>{place:,} of {count:,}</source>
      <translation>第 {place:,} 个，共 {count:,} 个</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/items/gallery.py" />
      <source>This row</source>
      <translation>当前行</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/items/gallery_views.py" />
      <source>Label</source>
      <translation>标注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/items/kinds.py" />
      <source>Row height</source>
      <translation>行高</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/items/kinds.py" />
      <source>Row {key}</source>
      <translation>行 {key}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/items/kinds.py" />
      <source>Search file names and notes</source>
      <translation>搜索文件名和备注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/items/kinds.py" />
      <source>Search rows and notes</source>
      <translation>搜索行内容和备注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/items/kinds.py" />
      <source>Size</source>
      <translation>大小</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/items/kinds.py" />
      <source>and {count} more column</source>
      <translation>另有 {count} 列</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/items/kinds.py" />
      <source>and {count} more columns</source>
      <translation>另有 {count} 列</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/items/preview.py" />
      <source>Preview</source>
      <translation>预览</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/items/row_delegate.py" />
      <source>Sure</source>
      <translation>把握</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/burst_strip.py" />
      <source>Burst: answer {count} of {frames} frames</source>
      <translation>连拍：回答 {frames} 帧中的 {count} 帧</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/burst_strip.py" />
      <source>Click a frame that differs to leave it out. Point at one, or press PgDown, to see it large.</source>
      <translation>点击不一样的帧可将其排除。将指针移到某一帧上或按 PgDown 可放大查看。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/burst_strip.py" />
      <source>Frames of this burst</source>
      <translation>这组连拍的各帧</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/burst_strip.py" />
      <source>Frames that you have seen large count as your answers. An audit still checks the others.</source>
      <translation>您放大看过的帧算作您的回答。其他帧仍由抽检核对。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/burst_strip.py" />
      <source>That frame is not ticked. Answer again for the ticked ones.</source>
      <translation>那一帧没有勾选。请为已勾选的帧再回答一次。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/class_guide.py" />
      <source>Class guide</source>
      <translation>类别指南</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/class_guide.py" />
      <source>For example: {row}</source>
      <translation>例如：{row}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/class_guide.py" />
      <source>Keywords: {words}</source>
      <translation>关键词：{words}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>A note on this item. Enter saves it.</source>
      <translation>此条目的备注，按回车保存。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>Close the project, and send its file back to whoever split the work: {path}</source>
      <translation>请关闭项目，并把项目文件发回给分工的人：{path}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>Every item is labeled</source>
      <translation>所有条目都已标注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>Export now, or raise the budget to go on.</source>
      <translation>现在导出，或提高预算后继续。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>Export to get a label for every item.</source>
      <translation>导出即可得到每个条目的标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>Go through {count} skipped items</source>
      <translation>查看跳过的 {count} 个条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>Keywords…</source>
      <translation>关键词…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>Larger text</source>
      <translation>放大文字</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>No questions are left</source>
      <translation>没有要问的了</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>Note</source>
      <translation>备注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>See the skipped item</source>
      <translation>查看跳过的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>Show what drove the model's guess</source>
      <translation>显示模型猜测的依据</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>Smaller text</source>
      <translation>缩小文字</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>Stream mode…</source>
      <translation>数据流模式…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>The budget is used up</source>
      <translation>预算已用完</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>The goal is reached</source>
      <translation>已达到目标</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>The next question appears here as soon as it arrives.</source>
      <translation>下一个问题一到就会显示在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>The shares are under Results.</source>
      <translation>占比见“结果”页。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>Waiting for new items</source>
      <translation>正在等待新条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>Why this one?</source>
      <translation>模型的依据</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>Write a note</source>
      <translation>写备注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>Your answers are saved in the project. Export them to use them elsewhere.</source>
      <translation>您的回答已保存在项目中。导出后即可在别处使用。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>{name}  ·  Group {group}</source>
      <translation>{name}  ·  分组 {group}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>“{label_set}” has no questions left</source>
      <translation>“{label_set}”已没有问题</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/item_card.py" />
      <source>“{label_set}” is not finished. To go on with it, choose it in the list at the top.</source>
      <translation>“{label_set}”尚未完成。要继续，请在顶部的列表中选择它。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/keywords.py" />
      <source>Make “{word}” a keyword of</source>
      <translation>将“{word}”设为以下类别的关键词</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/keywords.py" />
      <source>They are highlighted in their class's colour, and give the model a start. Put commas between them. A star stands for the rest of a word, as in random*.</source>
      <translation>它们会以所属类别的颜色突出显示，并为模型提供起点。请用逗号分隔。星号代表词的其余部分，例如 random*。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/picture_panel.py" />
      <source>Adjusted: reset</source>
      <translation>已调整：重置</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/picture_panel.py" />
      <source>All {pages} pages combined</source>
      <translation>全部 {pages} 页合成</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/picture_panel.py" />
      <source>Brightness</source>
      <translation>亮度</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/picture_panel.py" />
      <source>Brightness and contrast</source>
      <translation>亮度和对比度</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/picture_panel.py" />
      <source>Contrast</source>
      <translation>对比度</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/picture_panel.py" />
      <source>Loading…</source>
      <translation>正在加载…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/picture_panel.py" />
      <source>Page {page} of {pages}</source>
      <translation>第 {page}/{pages} 页</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/picture_panel.py" />
      <source>Reset</source>
      <translation>重置</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/picture_view.py" />
      <source>The picture to label</source>
      <translation>要标注的图片</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/reasons.py" />
      <source>Against:</source>
      <translation>反对：</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/reasons.py" />
      <source>For:</source>
      <translation>支持：</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/reasons.py" />
      <source>In brackets: how likely it would be without each.</source>
      <translation>括号中是去掉各项后的可能性。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/reasons.py" />
      <source>No one part stands out.</source>
      <translation>没有特别突出的部分。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/reasons.py" />
      <source>Why this one</source>
      <translation>模型的依据</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/reasons.py" />
      <source>empty</source>
      <translation>空</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/reasons.py" />
      <source>the outlined region</source>
      <translation>框出的区域</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/reasons.py" />
      <source>{name}: {chance} likely.</source>
      <translation>{name}：可能性 {chance}。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/recent_strip.py" />
      <source>Go through skipped items</source>
      <translation>查看跳过的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/recent_strip.py" />
      <source>Recent</source>
      <translation>最近</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/recent_strip.py" />
      <source>Your answers appear here. Click one to change it.</source>
      <translation>您的回答会显示在这里，点击即可修改。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/recent_strip.py" />
      <source>skipped</source>
      <translation>已跳过</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/recent_strip.py" />
      <source>{count} skipped</source>
      <translation>已跳过 {count} 个</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/recent_strip.py" />
      <source>{key}: {name}. Click to change.</source>
      <translation>{key}：{name}。点击可修改。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/row_card.py" />
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/row_card.py" />
      <source>Next part</source>
      <translation>下一部分</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/row_card.py" />
      <source>Part {part} of {parts}</source>
      <translation>第 {part} 部分，共 {parts} 部分</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/row_card.py" />
      <source>Previous part</source>
      <translation>上一部分</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/row_card.py" />
      <source>The row to label</source>
      <translation>要标注的行</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/set_tabs.py" />
      <source>Label sets</source>
      <translation>标签集</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/side_panel.py" />
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/side_panel.py" />
      <source>Why this item</source>
      <translation>为何问它</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Answer for the whole burst or group</source>
      <translation>为整个连拍或分组作答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Back (Esc)</source>
      <translation>返回（Esc）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Back to the questions</source>
      <translation>返回提问</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Brighter</source>
      <translation>调亮</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Confirm the ticked classes</source>
      <translation>确认勾选的类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Darker</source>
      <translation>调暗</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Earlier answer</source>
      <translation>上一条回答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Imported as {name}, and not checked yet. Choose that class to confirm it, or another.</source>
      <translation>导入的标签为“{name}”，尚未核对。选择该类别即可确认，也可改选其他类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Label one item at a time</source>
      <translation>逐个标注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Labeled {name} with its burst. Choose that class to confirm it, or another.</source>
      <translation>已随连拍标注为“{name}”。选择该类别以确认，或选择其他类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Labeled {name} with its group. Choose that class to confirm it, or another.</source>
      <translation>已随分组标注为“{name}”。选择该类别以确认，或选择其他类别。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Labeled {name}. Change the ticks if need be, then confirm.</source>
      <translation>已标为“{name}”。如有需要请修改勾选，然后确认。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Labeled {name}. Choose another class to change it.</source>
      <translation>已标为“{name}”。选择其他类别即可修改。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Later answer</source>
      <translation>下一条回答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Leave this frame out, or put it back</source>
      <translation>排除这一帧，或将其放回</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Less contrast</source>
      <translation>降低对比度</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>More contrast</source>
      <translation>提高对比度</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Next label set for this item</source>
      <translation>此条目的下一个标签集</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Next page or frame</source>
      <translation>下一页或下一帧</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Previous page or frame</source>
      <translation>上一页或上一帧</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Reset zoom, brightness and contrast</source>
      <translation>重置缩放、亮度和对比度</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Scroll left</source>
      <translation>向左滚动</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Scroll right</source>
      <translation>向右滚动</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Skip</source>
      <translation>跳过</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Start from clusters…</source>
      <translation>从聚类开始…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Take the model's guess</source>
      <translation>采纳模型的猜测</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Take this answer away</source>
      <translation>清除此回答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>The same item, for “{label_set}”</source>
      <translation>同一条目，回答“{label_set}”</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Whole group ({count:,} more)</source>
      <translation>整个分组（另有 {count:,} 个）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Why it is asked: {reason}</source>
      <translation>为何问它：{reason}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Your answer settles this one: {votes}</source>
      <translation>以您的回答为准：{votes}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Your next answer also goes to the open items of this item's group. An audit still checks them.</source>
      <translation>您的下一条回答也会用于此条目所在分组中的待标注条目。抽检仍会核对它们。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Zoom in</source>
      <translation>放大</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>Zoom out</source>
      <translation>缩小</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/label/view.py" />
      <source>{person} said {name}</source>
      <translation>{person} 答“{name}”</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/canvas.py" />
      <source>The map of the items</source>
      <translation>条目分布图</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/colouring.py" />
      <source>At least 95% sure</source>
      <translation>把握不低于 95%</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/colouring.py" />
      <source>Colours on the map</source>
      <translation>分布图的颜色</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/colouring.py" />
      <source>Under 50% sure</source>
      <translation>把握低于 50%</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/colouring.py" />
      <source>{low}% to {high}% sure</source>
      <translation>把握 {low}% 至 {high}%</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/view.py" />
      <source>Colour by</source>
      <translation>着色依据</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/view.py" />
      <source>Colour by class or by uncertainty</source>
      <translation>按类别或不确定度着色</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/view.py" />
      <source>Draw around dots to open them in the grid, or click one. Scroll to zoom, Shift-drag to move.</source>
      <translation>圈选圆点可在网格中打开，也可点击单个圆点。滚动滚轮缩放，按住 Shift 拖动平移。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/view.py" />
      <source>Items that the random sample may ask are left off the map.</source>
      <translation>随机样本可能问到的条目不在分布图上显示。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/view.py" />
      <source>Laying out the map…</source>
      <translation>正在排布分布图…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/view.py" />
      <source>Open what is in view in the grid</source>
      <translation>在网格中打开视野内的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/view.py" />
      <source>See the items on a map</source>
      <translation>在分布图上查看条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/view.py" />
      <source>Show the whole map</source>
      <translation>显示整张分布图</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/view.py" />
      <source>Similar items lie close together. Ringed dots are answers. Click a colour to pick it out.</source>
      <translation>相似的条目彼此靠近。带圈的点是已回答的条目。点击某种颜色可突出显示。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/view.py" />
      <source>The map appears here once some items have been analysed.</source>
      <translation>部分条目分析完毕后，分布图会显示在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/view.py" />
      <source>The map was cancelled. Choose “Update the map” to lay it out.</source>
      <translation>已取消排布。点击“更新分布图”可重新排布。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/view.py" />
      <source>The probability that the model gives its own label</source>
      <translation>模型对自己所给标签估计的概率</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/view.py" />
      <source>There are no items there.</source>
      <translation>那里没有条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/view.py" />
      <source>This map was laid out before the analysis of all items had finished.</source>
      <translation>排布此图时，还有条目未分析完。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/map/view.py" />
      <source>Update the map</source>
      <translation>更新分布图</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>A block of similar items is done when enough answers agree, and splits when they differ.</source>
      <translation>一个区块由相似条目组成。一致的回答足够多时即完成，回答不一致时则拆分。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>Answers still needed if they all agree: {needed:,}</source>
      <translation>若回答全部一致，还需：{needed:,} 条</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>Any mix</source>
      <translation>任意混合</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>Binomial: answers say nothing about the rest of a block, so it asks for one or for all</source>
      <translation>二项分布：回答无法说明区块中的其余条目，因此要么只问一个，要么全问</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>Blocks</source>
      <translation>区块</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>Blocks appear here under a cluster strategy.</source>
      <translation>使用聚类分块策略时，区块会显示在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>Blocks appear once every item is analysed.</source>
      <translation>所有条目分析完毕后即显示区块。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>Blocks are</source>
      <translation>区块纯度</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>Blocks: {closed:,} of {all:,} done</source>
      <translation>区块：已完成 {closed:,}/{all:,}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>Double-click to see this block's items</source>
      <translation>双击查看此区块的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>Every block is done. Export with predictions to get their labels.</source>
      <translation>所有区块都已完成。连同预测一起导出，即可得到它们的标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>General: P(i) ∝ g(i/n), for the shape g that you give</source>
      <translation>一般形式：P(i) ∝ g(i/n)，g 是您给出的形状</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>How likely a block is to hold none, some or all of the first class, as evenly spaced heights. 4 1 1 1 4 favours pure blocks.</source>
      <translation>用等间距的高度值，表示区块中没有、部分或全部为第一个类别的可能性。4 1 1 1 4 偏向纯的区块。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>Mincurve: a curve of real clusters' purity, reconstructed from the CATS authors' tables</source>
      <translation>Mincurve：真实聚类的纯度曲线，根据 CATS 作者的表格重建</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>More pure than mixed</source>
      <translation>纯的多于混杂的</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>My own shape</source>
      <translation>自定义形状</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>Shape</source>
      <translation>形状</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>To go</source>
      <translation>还需</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>Uniform: every mix of classes is equally likely</source>
      <translation>均匀分布：各种类别比例的可能性相同</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>Unrelated to class</source>
      <translation>与类别无关</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>Usually pure</source>
      <translation>通常很纯</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>V: P(i) ∝ |2i − n|, for i of a block's n items in one class</source>
      <translation>V 形：P(i) ∝ |2i − n|，i 是区块的 n 个条目中属于某一类别的个数</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>done</source>
      <translation>完成</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/blocks.py" />
      <source>{label}: about {share:.0%} of the block, by the model's own estimate</source>
      <translation>{label}：据模型估计，约占该区块的 {share:.0%}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>A comparison replays the labeling of items whose class is known. It needs at least {count} labeled items, in two or more classes. Label some more, or import labels that you have.</source>
      <translation>比较时会用已知类别的条目重演标注过程，至少需要 {count} 个已标注条目，且分属两个或更多类别。请再标注一些，或导入已有的标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>Accuracy to reach</source>
      <translation>目标准确率</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>Answers in a run</source>
      <translation>每轮回答数</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>By default, what random choice reaches with all its answers</source>
      <translation>默认为随机选取用完全部回答时达到的准确率</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>Compare</source>
      <translation>比较</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>Compare strategies</source>
      <translation>比较策略</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>Compare with random choice</source>
      <translation>与随机选取比较</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>Each run has its own random seed</source>
      <translation>每轮使用各自的随机种子</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>Each strategy labels your {count} labeled item afresh. Your project is not changed.</source>
      <translation>每种策略都会把您已标注的 {count} 个条目从头标注一遍。您的项目不会改变。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>Each strategy labels your {count} labeled items afresh. Your project is not changed.</source>
      <translation>每种策略都会把您已标注的 {count} 个条目从头标注一遍。您的项目不会改变。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>JSON file (*.json)</source>
      <translation>JSON 文件 (*.json)</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>Label noise: the share of items that the pretend user gets wrong</source>
      <translation>标签噪声：模拟用户答错的条目所占的比例</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>Runs of each</source>
      <translation>每种策略的轮数</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>Same as random</source>
      <translation>与随机相同</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>Save figures</source>
      <translation>保存数据</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>Save figures…</source>
      <translation>保存数据…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>Starting…</source>
      <translation>正在开始…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>Strategies to compare with random choice</source>
      <translation>要与随机选取比较的策略</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>The label budget</source>
      <translation>标签预算</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>Wrong answers</source>
      <translation>答错比例</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>alapp asks about the harder items, so these curves do not show your model's accuracy.</source>
      <translation>alapp 问的是较难的条目，因此这些曲线不代表模型的实际准确率。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/compare.py" />
      <source>comparison.json</source>
      <translation>策略比较.json</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/curves.py" />
      <source>Accuracy of the answers together with the machine's labels for the rest. A line is the mean over the runs, and its band spans the worst to the best.</source>
      <translation>人工回答加上其余条目的机器标签的总体准确率。曲线是各轮的平均值，色带是最差到最佳的范围。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/curves.py" />
      <source>Press Compare to see how quickly each strategy learns from this data.</source>
      <translation>点击“比较”，查看各策略在这份数据上学得多快。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/curves.py" />
      <source>Results</source>
      <translation>结果</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/curves.py" />
      <source>Right (%)</source>
      <translation>准确率（%）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/curves.py" />
      <source>Share of all items labeled correctly</source>
      <translation>全部条目中标注正确的比例</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/stream.py" />
      <source>Also go through the items that are already here, in order</source>
      <translation>同时按顺序处理已有的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/stream.py" />
      <source>Diamonds were asked, and dots passed. The line is the score needed to be asked.</source>
      <translation>菱形已提问，圆点已放行。线是提问所需的得分。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/stream.py" />
      <source>Each dot is an item that passed, and each diamond one that was asked. The line is the threshold, a running quantile of recent scores. A few items below it are asked by chance, to catch drift.</source>
      <translation>圆点是放行的条目，菱形是提问的条目。线是阈值，即近期得分的滑动分位数。阈值以下也会随机提问少量条目，以便发现数据漂移。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/stream.py" />
      <source>Items gone by</source>
      <translation>已流过的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/stream.py" />
      <source>Score</source>
      <translation>得分</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/stream.py" />
      <source>Scores appear here as items go by, once two classes have examples.</source>
      <translation>两个类别都有回答后，条目流过时其得分会显示在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/stream.py" />
      <source>Share of items to ask about</source>
      <translation>提问的条目比例</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/stream.py" />
      <source>Start</source>
      <translation>开始</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/stream.py" />
      <source>Stop the stream</source>
      <translation>停止数据流</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/stream.py" />
      <source>Stream</source>
      <translation>数据流</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/stream.py" />
      <source>Stream mode</source>
      <translation>数据流模式</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/stream.py" />
      <source>Stream: asked {asked:,} of {seen:,}</source>
      <translation>数据流：{seen:,} 个中已提问 {asked:,} 个</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/stream.py" />
      <source>Waiting for your answer: {waiting:,}. Still to go by: {to_come:,}.</source>
      <translation>等您回答：{waiting:,} 个。尚未流过：{to_come:,} 个。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/methods/stream.py" />
      <source>alapp watches {source} and decides at once whether to ask you about each new item or let it pass. Questions wait until you get to them, and passed items keep a prediction.</source>
      <translation>alapp 会监视 {source}，每来一个新条目就立即决定是向您提问还是放行。问题会一直等您来回答，放行的条目则保留预测结果。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/chart.py" />
      <source>(empty)</source>
      <translation>（空）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/chart.py" />
      <source>Share of each class</source>
      <translation>各类别的占比</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/chart.py" />
      <source>Share of “{name}”, by {part}</source>
      <translation>“{name}”的占比，按“{part}”划分</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/chart.py" />
      <source>{title} ({level} intervals)</source>
      <translation>{title}（{level} 区间）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/view.py" />
      <source>Class in the chart</source>
      <translation>图表中的类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/view.py" />
      <source>Divide by</source>
      <translation>划分依据</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/view.py" />
      <source>Draw a random sample…</source>
      <translation>抽取随机样本…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/view.py" />
      <source>Go on answering</source>
      <translation>继续回答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/view.py" />
      <source>Narrow the intervals…</source>
      <translation>收窄区间…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/view.py" />
      <source>Nothing</source>
      <translation>不划分</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/view.py" />
      <source>Of items</source>
      <translation>条目总数</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/view.py" />
      <source>Save the chart…</source>
      <translation>保存图表…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/view.py" />
      <source>Save the table</source>
      <translation>保存表格</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/view.py" />
      <source>Save the table…</source>
      <translation>保存表格…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/view.py" />
      <source>Shares and counts</source>
      <translation>占比与数量</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/view.py" />
      <source>Shares appear here once there are classes.</source>
      <translation>有了类别之后，这里会显示占比。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/view.py" />
      <source>The table is in {path}.</source>
      <translation>表格已保存到 {path}。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/results/view.py" />
      <source>shares.csv</source>
      <translation>占比.csv</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Choose a class to label it.</source>
      <translation>请选择一个类别来标注。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Choose a class to settle it.</source>
      <translation>请选择一个类别来裁定。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Conflicts</source>
      <translation>冲突</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Doubted</source>
      <translation>存疑</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Every answer has been checked. New answers will appear here, the most doubtful first.</source>
      <translation>所有回答都已复核。新的回答会显示在这里，最可疑的排在最前。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Items marked for attention. Take the flag away once one has been dealt with.</source>
      <translation>需要留意的条目。处理完后请移除旗标。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Items on which people disagree. They are exported without a label until someone settles them.</source>
      <translation>大家意见不一的条目。在有人裁定之前，导出时不带标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Items put off for later. They are not asked again unless you choose them.</source>
      <translation>留待以后处理的条目。除非您主动选择，否则不会再问。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Items that have a note.</source>
      <translation>有备注的条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Items that were answered before the newest classes existed, likeliest first to have one.</source>
      <translation>在最新类别出现之前回答的条目，最可能属于新类别的排在前面。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Labeled {name}, and the other answers point the same way.</source>
      <translation>已标为“{name}”，与其他回答相符。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Labeled {name}, but the other answers point to {rival}.</source>
      <translation>已标为“{name}”，但其他回答表明它更像“{rival}”。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Labeled {name}.</source>
      <translation>已标为“{name}”。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Labeled {name}. Added since then: {late}.</source>
      <translation>已标注为“{name}”。此后新增：{late}。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Labeled {name}. The model leans to {rival}, but it may just be a hard item.</source>
      <translation>已标为“{name}”。模型倾向于“{rival}”，但也可能只是这个条目难以判断。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Labeled {name}. The other answers speak against {rival}.</source>
      <translation>已标为“{name}”。其他回答不支持“{rival}”。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Labeled {name}. The other answers suggest {rival} too.</source>
      <translation>已标为“{name}”。其他回答表明还应有“{rival}”。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>New classes</source>
      <translation>新类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Nothing is flagged. Press the flag above an item to keep it here.</source>
      <translation>没有加旗标的条目。点击条目上方的旗标，即可把它留在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>Nothing is skipped. Items that you skip while labeling wait here.</source>
      <translation>没有跳过的条目。标注时跳过的条目会留在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>People disagree: {votes}</source>
      <translation>意见不一：{votes}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>The answers that fit the other answers least. Each is judged by a model that has not seen it (leave-one-out). The number counts those where the model is nearly sure of another class.</source>
      <translation>与其他回答最不一致的回答。每个回答都由未见过它的模型来判断（留一法）。数字是模型几乎确定应属其他类别的回答数。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>There are no conflicts. After you merge a colleague's work, any disagreements wait here.</source>
      <translation>没有冲突。合并同事的标注后，如有分歧会列在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>There are no notes. Press the note button above an item to write one.</source>
      <translation>没有备注。点击条目上方的备注按钮即可添加。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>This item has no label yet.</source>
      <translation>此条目还没有标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>When you add a class, earlier answers that may have it wait here.</source>
      <translation>添加类别后，可能属于它的早先回答会列在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>imported as {name}</source>
      <translation>导入为“{name}”</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>{key} takes the flag away.</source>
      <translation>按 {key} 可移除旗标。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>{name}, or {rival}?</source>
      <translation>“{name}”还是“{rival}”？</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/lists.py" />
      <source>{name}: {rival}?</source>
      <translation>{name}：{rival}？</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/queue.py" />
      <source>Items to review</source>
      <translation>待复核的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Add {name} (Shift+Enter)</source>
      <translation>添加“{name}”（Shift+回车）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Change to {name} (Shift+Enter)</source>
      <translation>改为“{name}”（Shift+回车）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Its nearest neighbours, nearest first. Double-click one to open it.</source>
      <translation>它的最近邻，由近到远排列。双击即可打开。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Keep the answer</source>
      <translation>保留此回答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Keep {name} (Enter)</source>
      <translation>保留“{name}”（回车）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Lists to review</source>
      <translation>复核列表</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Move on, and leave this item as it is.</source>
      <translation>转到下一个条目，此条目保持不变。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Next item</source>
      <translation>下一个条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Next item (Space)</source>
      <translation>下一个（空格）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Next list</source>
      <translation>下一个列表</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Once two classes have answers, those that the model doubts will appear here.</source>
      <translation>两个类别都有回答后，模型存疑的回答会显示在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Previous item</source>
      <translation>上一个条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Previous list</source>
      <translation>上一个列表</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Remove {name} (Shift+Enter)</source>
      <translation>去掉“{name}”（Shift+回车）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Review answers</source>
      <translation>复核回答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Similar items will show here once some are labeled.</source>
      <translation>标注一些条目后，相似条目会显示在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>Take the model's class</source>
      <translation>采纳模型的类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>The model is learning from your answers. Those that it doubts will appear here.</source>
      <translation>模型正在学习您的回答。它存疑的回答会显示在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>The most similar labeled items</source>
      <translation>最相似的已标注条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/review/view.py" />
      <source>This row in bold, then the most similar labeled ones</source>
      <translation>粗体为此行，其后是最相似的已标注行</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/comparison.py" />
      <source>Answer</source>
      <translation>回答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/comparison.py" />
      <source>Record {key}, from {name}</source>
      <translation>记录 {key}，来自 {name}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/comparison.py" />
      <source>The two records</source>
      <translation>这两条记录</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>Duplicate records</source>
      <translation>重复记录</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>Each ticked pair becomes one record, which keeps the answers and notes of both. Doubtful pairs start without a tick. Undo brings the duplicates back.</source>
      <translation>每个勾选的记录对会合并为一条记录，并保留两者的回答和备注。存疑的记录对默认不勾选。撤销可恢复重复记录。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>Keep them all</source>
      <translation>全部保留</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>Merge {count} pair</source>
      <translation>合并 {count} 对</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>Merge {count} pairs</source>
      <translation>合并 {count} 对</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>Merging</source>
      <translation>正在合并</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>No two records have the same DOI, or the same title.</source>
      <translation>没有 DOI 或标题相同的记录。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>Not now</source>
      <translation>暂不</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>Pairs of records</source>
      <translation>记录对</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>Review duplicates…</source>
      <translation>查看重复记录…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>Tick all</source>
      <translation>全部勾选</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>Tick none</source>
      <translation>全部不选</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>Why</source>
      <translation>原因</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>{count} duplicate was merged.</source>
      <translation>已合并 {count} 条重复记录。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>{count} duplicates were merged.</source>
      <translation>已合并 {count} 条重复记录。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>{count} record looks like a duplicate of another. Merged, they are read and counted once.</source>
      <translation>有 {count} 条记录像是其他记录的重复。合并后只需阅读和计数一次。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/duplicates.py" />
      <source>{count} records look like duplicates of others. Merged, they are read and counted once.</source>
      <translation>有 {count} 条记录像是其他记录的重复。合并后只需阅读和计数一次。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/reasons.py" />
      <source>After you exclude a record, one more key gives the reason, and Space goes on without one. You can add reasons as you go. They appear in exports and in the report's PRISMA counts.</source>
      <translation>排除一条记录后，再按一个键给出理由；按空格键则不给理由继续。可以随时添加理由。它们会出现在导出文件和报告的 PRISMA 计数中。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/reasons.py" />
      <source>Ask for reasons</source>
      <translation>询问理由</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/reasons.py" />
      <source>Off topic</source>
      <translation>与主题无关</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/reasons.py" />
      <source>One reason on each line</source>
      <translation>每行一个理由</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/reasons.py" />
      <source>Reasons</source>
      <translation>理由</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/reasons.py" />
      <source>Record exclusion reasons</source>
      <translation>记录排除理由</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/reasons.py" />
      <source>Wrong intervention</source>
      <translation>干预措施不符</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/reasons.py" />
      <source>Wrong outcome</source>
      <translation>结局指标不符</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/reasons.py" />
      <source>Wrong population</source>
      <translation>研究对象不符</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/screening/reasons.py" />
      <source>Wrong study design</source>
      <translation>研究设计不符</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/current_item.py" />
      <source>Back, because you undid your last step</source>
      <translation>您撤销了上一步，因此再次出现</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/current_item.py" />
      <source>Labeling the group</source>
      <translation>正在标注分组</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/current_item.py" />
      <source>One of {count} items of your search still to see</source>
      <translation>搜索结果中还有 {count} 个条目待查看，这是其中之一</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/current_item.py" />
      <source>One of {count} skipped items still to see</source>
      <translation>还有 {count} 个跳过的条目待看，这是其中之一</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/current_item.py" />
      <source>The last item of your search</source>
      <translation>搜索结果中的最后一个条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/current_item.py" />
      <source>The last skipped item</source>
      <translation>最后一个跳过的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/current_item.py" />
      <source>{count} item of the group was labeled.</source>
      <translation>已标注该分组的 {count} 个条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/current_item.py" />
      <source>{count} items of the group were labeled.</source>
      <translation>已标注该分组的 {count} 个条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/final_labels.py" />
      <source>{name} (a copy of an answered item)</source>
      <translation>{name}（已回答条目的副本）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/final_labels.py" />
      <source>{name} (imported)</source>
      <translation>{name}（导入）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/final_labels.py" />
      <source>{name} (with its burst)</source>
      <translation>{name}（随连拍）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/final_labels.py" />
      <source>{name} (with its group)</source>
      <translation>{name}（随分组）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/live.py" />
      <source>Closing the project</source>
      <translation>正在关闭项目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/live.py" />
      <source>These answers go over the budget. Save them anyway?</source>
      <translation>这些回答会超出预算。仍要保存吗？</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/undoing.py" />
      <source>Redo</source>
      <translation>重做</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/undoing.py" />
      <source>Redone: {what}</source>
      <translation>已重做：{what}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/undoing.py" />
      <source>Undo</source>
      <translation>撤销</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/undoing.py" />
      <source>Undone: {what}</source>
      <translation>已撤销：{what}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/undoing.py" />
      <source>a change to the classes</source>
      <translation>对类别的更改</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/undoing.py" />
      <source>a change to {count} item</source>
      <translation>对 {count} 个条目的更改</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/undoing.py" />
      <source>a change to {count} items</source>
      <translation>对 {count} 个条目的更改</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/undoing.py" />
      <source>a flag</source>
      <translation>旗标</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/undoing.py" />
      <source>a note</source>
      <translation>备注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/undoing.py" />
      <source>adding data</source>
      <translation>添加数据</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/undoing.py" />
      <source>merging duplicates</source>
      <translation>合并重复记录</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/undoing.py" />
      <source>{count} skip</source>
      <translation>跳过 {count} 个条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/session/undoing.py" />
      <source>{count} skips</source>
      <translation>跳过 {count} 个条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/banners.py" />
      <source>A one-time download from huggingface.co. None of your data is sent.</source>
      <translation>只需从 huggingface.co 下载一次，不会发送您的任何数据。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/banners.py" />
      <source>Choose the folder that holds the models</source>
      <translation>选择存放模型的文件夹</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/banners.py" />
      <source>Dismiss</source>
      <translation>关闭提示</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/banners.py" />
      <source>Download</source>
      <translation>下载</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/banners.py" />
      <source>Download ({size} MB)</source>
      <translation>下载（{size} MB）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/banners.py" />
      <source>From a folder…</source>
      <translation>从文件夹安装…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/banners.py" />
      <source>Installing the pretrained models</source>
      <translation>正在安装预训练模型</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/banners.py" />
      <source>The data is still being analysed. If a pretrained model is missing, alapp will say so.</source>
      <translation>数据仍在分析中。如果缺少预训练模型，alapp 会提示您。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/banners.py" />
      <source>The pretrained model is installed. Your data is being analysed again.</source>
      <translation>预训练模型已安装，正在重新分析您的数据。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/banners.py" />
      <source>This project has every pretrained model that it needs.</source>
      <translation>本项目所需的预训练模型已齐全。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/banners.py" />
      <source>Without internet: choose a copy of another computer's models folder.</source>
      <translation>无法上网时：选择从另一台电脑复制来的 models 文件夹。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/failures.py" />
      <source>Something went wrong inside alapp ({cause}).

Every answer that the window has accepted is saved. If it now misbehaves, close it and open your project again.

The log holds the details, and none of your data: {log}</source>
      <translation>alapp 内部出错（{cause}）。

窗口已接受的回答都已保存。如果之后出现异常，请关闭窗口并重新打开项目。

详情见日志，其中不含您的任何数据：{log}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/main_window.py" />
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/main_window.py" />
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/main_window.py" />
      <source>Recent projects</source>
      <translation>最近的项目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/opening.py" />
      <source>Open a folder</source>
      <translation>打开文件夹</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/opening.py" />
      <source>Open a project</source>
      <translation>打开项目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/opening.py" />
      <source>Open a table</source>
      <translation>打开表格</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/opening.py" />
      <source>Preparing the example</source>
      <translation>正在准备示例</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/opening.py" />
      <source>Remove from the list</source>
      <translation>从列表中移除</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/opening.py" />
      <source>Restoring the backup</source>
      <translation>正在恢复备份</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/opening.py" />
      <source>Starting</source>
      <translation>正在启动</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/opening.py" />
      <source>Use the backup</source>
      <translation>使用备份</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/opening.py" />
      <source>alapp projects</source>
      <translation>alapp 项目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/opening.py" />
      <source>{name} is damaged. There is a sound backup from {time}.

Answers given after that are not in the backup. The damaged file is kept, under another name.</source>
      <translation>{name} 已损坏。有一份 {time} 的完好备份。

此后的回答不在备份中。损坏的文件会改名保留。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/opening.py" />
      <source>{path} has been moved or deleted, or its drive is not connected.</source>
      <translation>{path} 已被移动或删除，或其所在的磁盘未连接。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>&amp;Data</source>
      <translation>数据(&amp;D)</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>&amp;Edit</source>
      <translation>编辑(&amp;E)</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>&amp;Item</source>
      <translation>条目(&amp;I)</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>&amp;Questions</source>
      <translation>提问(&amp;Q)</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>&amp;Team</source>
      <translation>团队(&amp;T)</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Add a label set…</source>
      <translation>添加标签集…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Add data…</source>
      <translation>添加数据…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Ask every label set for each item</source>
      <translation>每个条目都询问所有标签集</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Ask for a second opinion…</source>
      <translation>请同事独立标注…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Browse</source>
      <translation>浏览</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Charts</source>
      <translation>图表</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Choose how to ask…</source>
      <translation>选择提问方式…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Columns…</source>
      <translation>列…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Compare strategies…</source>
      <translation>比较策略…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Edit classes…</source>
      <translation>编辑类别…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Estimate the accuracy…</source>
      <translation>估计准确率…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Find classes from clusters…</source>
      <translation>从聚类中找出类别…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Find duplicate records…</source>
      <translation>查找重复记录…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Goal…</source>
      <translation>目标…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Grid</source>
      <translation>网格</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Groups…</source>
      <translation>分组…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Import labels…</source>
      <translation>导入标签…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Look for changes</source>
      <translation>检查数据变动</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Map</source>
      <translation>分布图</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Merge a colleague's work…</source>
      <translation>合并同事的标注…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Next tab of charts</source>
      <translation>下一个图表页</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Page to learn from…</source>
      <translation>用于学习的页…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Picture</source>
      <translation>图片</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Pretrained models…</source>
      <translation>预训练模型…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Problems with the data…</source>
      <translation>数据问题…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Record exclusion reasons…</source>
      <translation>记录排除理由…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Remove local traces…</source>
      <translation>清除本机痕迹…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Remove this label set…</source>
      <translation>移除此标签集…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Review</source>
      <translation>复核</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Save the model…</source>
      <translation>保存模型…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Search…</source>
      <translation>搜索…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Split the work…</source>
      <translation>分工…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Use the model on new data…</source>
      <translation>将模型用于新数据…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Who is labeling…</source>
      <translation>标注人…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_commands.py" />
      <source>Your own vectors…</source>
      <translation>自有向量…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_page.py" />
      <source>Ask by</source>
      <translation>提问方式</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_page.py" />
      <source>Remove local traces</source>
      <translation>清除本机痕迹</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_page.py" />
      <source>Remove the label set “{name}”? It leaves the window and the exports. Adding that name again brings it back with its answers.</source>
      <translation>移除标签集“{name}”？它将从窗口和导出中消失。再次添加同名标签集即可连同回答一起恢复。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_page.py" />
      <source>Remove what this project has left on this computer, and close it?

• Cached features: {features}
• Backups: {backups}
• Its entry among the recent projects

Thumbnails are never written to disk. The project file, your data and your exports are kept.</source>
      <translation>要清除本项目留在这台电脑上的内容并关闭项目吗？

• 缓存的特征：{features}
• 备份：{backups}
• “最近的项目”中的记录

缩略图从不写入磁盘。项目文件、您的数据和导出的文件都会保留。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_page.py" />
      <source>Views</source>
      <translation>视图</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_page.py" />
      <source>Your fixes on this page were kept. They count once you confirm it.</source>
      <translation>您在此页的修改已保留，确认之后才会生效。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/project_page.py" />
      <source>none</source>
      <translation>无</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/shortcuts.py" />
      <source>Arrows</source>
      <translation>方向键</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/shortcuts.py" />
      <source>Everywhere</source>
      <translation>通用</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/shortcuts.py" />
      <source>Give the class with that key</source>
      <translation>标为该按键对应的类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/shortcuts.py" />
      <source>Give the outlined items that class</source>
      <translation>将框选的条目标为该类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/shortcuts.py" />
      <source>Keyboard shortcuts</source>
      <translation>键盘快捷键</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/shortcuts.py" />
      <source>Move, or select with Shift</source>
      <translation>移动；按住 Shift 则选择</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>Background work</source>
      <translation>后台任务</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>Includes {count} exact copies of answered items.</source>
      <translation>含 {count} 个与已回答条目完全相同的副本。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>Includes {count} exact copy of an answered item.</source>
      <translation>含 {count} 个与已回答条目完全相同的副本。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>Last change not saved</source>
      <translation>上次更改未保存</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>Saved</source>
      <translation>已保存</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>Who is labeling</source>
      <translation>标注人</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>Who is labeling. Each answer records this name.</source>
      <translation>当前标注人。每条回答都会记录此姓名。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>Your name, which is recorded with each answer:</source>
      <translation>您的姓名（会随每条回答一起记录）：</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>cost {cost:,.2f}</source>
      <translation>成本 {cost:,.2f}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>{count} conflict</source>
      <translation>{count} 个冲突</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>{count} conflicts</source>
      <translation>{count} 个冲突</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>{count} missing</source>
      <translation>{count} 个缺失</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>{count} unreadable</source>
      <translation>{count} 个无法读取</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>{hours} h {minutes} min</source>
      <translation>{hours} 小时 {minutes} 分钟</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>{labeled:,} of {items:,} labeled</source>
      <translation>已标注 {labeled:,}/{items:,}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>{minutes} min</source>
      <translation>{minutes} 分钟</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/status_bar.py" />
      <source>{seconds} s</source>
      <translation>{seconds} 秒</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/strategy_chooser.py" />
      <source>How questions are chosen</source>
      <translation>如何挑选要问的条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/welcome.py" />
      <source>Answer a few questions, and have the rest labeled for you. Nothing leaves this computer.</source>
      <translation>回答少量问题，其余的自动为您标注。数据不会离开这台电脑。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/welcome.py" />
      <source>CSV, Excel, RIS and more</source>
      <translation>CSV、Excel、RIS 等</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/welcome.py" />
      <source>Carry on where you were</source>
      <translation>接着上次继续</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/welcome.py" />
      <source>Or drop a folder, a table or a project on this window.</source>
      <translation>也可以把文件夹、表格或项目拖到此窗口中。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/welcome.py" />
      <source>Pictures, texts or tables</source>
      <translation>图片、文本或表格</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/welcome.py" />
      <source>Try an example:</source>
      <translation>试用示例：</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/window_commands.py" />
      <source>About alapp</source>
      <translation>关于 alapp</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/window_commands.py" />
      <source>Appearance</source>
      <translation>外观</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/window_commands.py" />
      <source>Appearance…</source>
      <translation>外观…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/window_commands.py" />
      <source>Close the project</source>
      <translation>关闭项目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/window_commands.py" />
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/window_commands.py" />
      <source>Language</source>
      <translation>语言</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/window_commands.py" />
      <source>Language…</source>
      <translation>语言（Language）…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/window_commands.py" />
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/window_commands.py" />
      <source>Open a folder…</source>
      <translation>打开文件夹…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/window_commands.py" />
      <source>Open a project…</source>
      <translation>打开项目…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/window_commands.py" />
      <source>Open a table…</source>
      <translation>打开表格…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/window_commands.py" />
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/window_commands.py" />
      <source>Same as the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/window_commands.py" />
      <source>The language changes the next time that you start alapp.</source>
      <translation>语言将在下次启动 alapp 时更改。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/window_commands.py" />
      <source>Use a saved model…</source>
      <translation>使用已保存的模型…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/shell/window_commands.py" />
      <source>alapp {version}

Offline labeling with active learning. Your data never leaves this computer.

The log, which holds none of your data, is at {log}</source>
      <translation>alapp {version}

基于主动学习的离线标注工具。您的数据不会离开这台电脑。

日志不含您的任何数据，位于 {log}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/system_libraries.py" />
      <source>The window needs the system library {library}. On Debian or Ubuntu, install it with: {command}</source>
      <translation>窗口需要系统库 {library}。在 Debian 或 Ubuntu 上可用以下命令安装：{command}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/system_libraries.py" />
      <source>There is no screen to open the window on. Start alapp from a desktop.</source>
      <translation>没有可用于显示窗口的屏幕。请在桌面环境中启动 alapp。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>A merge was redone.</source>
      <translation>已重做一次合并。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>A merge was undone.</source>
      <translation>已撤销一次合并。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>Agreement</source>
      <translation>一致性</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>Both answered</source>
      <translation>双方都已回答</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>Choose files to merge</source>
      <translation>选择要合并的文件</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>Choose files to merge…</source>
      <translation>选择要合并的文件…</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>Cohen's kappa</source>
      <translation>Cohen's kappa 系数</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>Conflicts in “{label_set}”: {count:,}. To settle them, choose that label set.</source>
      <translation>“{label_set}”中的冲突：{count:,} 个。要解决它们，请选择该标签集。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>Everyone's answers are kept. Merging a file twice does no harm.</source>
      <translation>每个人的回答都会保留。重复合并同一文件不会有影响。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>Kappa is agreement beyond chance: 1 is perfect, 0 is guessing. Settling leaves it as it is.</source>
      <translation>kappa 衡量排除巧合后的一致程度：1 为完全一致，0 相当于随机猜测。裁定冲突不会改变它。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>Merge colleagues' work</source>
      <translation>合并同事的标注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>Once two people have answered the same items, their agreement shows here.</source>
      <translation>两人回答过相同的条目后，一致性会显示在这里。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>People</source>
      <translation>标注人</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>Same answer</source>
      <translation>回答相同</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>Settle the conflicts</source>
      <translation>裁定冲突</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>There are no conflicts.</source>
      <translation>没有冲突。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>What was merged</source>
      <translation>合并结果</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>alapp projects (*.alapp)</source>
      <translation>alapp 项目 (*.alapp)</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>undefined: only one class</source>
      <translation>无法计算：只有一个类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>{count:,} ({share:.0%})</source>
      <translation>{count:,}（{share:.0%}）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>{count} item has conflicting answers. It has no label until someone settles it.</source>
      <translation>有 {count} 个条目的回答有冲突，在有人裁定之前没有标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>{count} items have conflicting answers. They have no label until someone settles them.</source>
      <translation>有 {count} 个条目的回答有冲突，在有人裁定之前没有标签。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>{file}: {count} new answer.</source>
      <translation>{file}：{count} 条新回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>{file}: {count} new answers.</source>
      <translation>{file}：{count} 条新回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>{kappa:.2f}, moderate</source>
      <translation>{kappa:.2f}，中等</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>{kappa:.2f}, strong</source>
      <translation>{kappa:.2f}，高</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>{kappa:.2f}, too few to judge</source>
      <translation>{kappa:.2f}，数量太少，难以判断</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>{kappa:.2f}, weak</source>
      <translation>{kappa:.2f}，低</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/merge.py" />
      <source>{one} and {other}</source>
      <translation>{one} 和 {other}</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/second_opinion.py" />
      <source>All ({count:,})</source>
      <translation>全部（{count:,}）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/second_opinion.py" />
      <source>Ask for a second opinion</source>
      <translation>请同事独立标注</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/second_opinion.py" />
      <source>Colleague</source>
      <translation>同事</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/second_opinion.py" />
      <source>Copy each colleague's pictures beside their project</source>
      <translation>把每位同事的图片复制到其项目旁</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/second_opinion.py" />
      <source>Save in</source>
      <translation>保存到</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/second_opinion.py" />
      <source>Their name</source>
      <translation>对方的姓名</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/second_opinion.py" />
      <source>Those answered so far ({count:,})</source>
      <translation>目前已回答的（{count:,}）</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/second_opinion.py" />
      <source>Write the project</source>
      <translation>生成项目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/second_opinion.py" />
      <source>Your colleague gets the same items in a project of their own, without your answers, your notes or anything that the model learned from them. Merge it once you have both finished, to see your agreement and settle the conflicts.</source>
      <translation>您的同事会在自己的项目中得到相同的条目，其中没有您的回答、备注，也没有模型从中学到的任何内容。两人都完成后将它合并，即可查看一致性并解决冲突。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/second_opinion.py" />
      <source>{name} is in {folder}. Send it, and merge it when it comes back.</source>
      <translation>{name} 已在 {folder} 中。请发送它，收回后再合并。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/split.py" />
      <source>Colleagues</source>
      <translation>同事</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/split.py" />
      <source>Each colleague gets a project of their own. It holds only their items, the shown columns and the classes, and nobody's answers.</source>
      <translation>每位同事各得一个项目，只含其条目、显示的列和类别，不含任何人的回答。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/split.py" />
      <source>For colleagues who cannot reach the picture folder.</source>
      <translation>适用于无法访问图片文件夹的同事。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/split.py" />
      <source>I will answer the shared items too</source>
      <translation>我也回答共同条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/split.py" />
      <source>One name on each line</source>
      <translation>每行一个姓名</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/split.py" />
      <source>Open items that no other colleague gets. Zero asks only for a second opinion.</source>
      <translation>不会分给其他同事的待标条目。设为 0 则只请同事给出第二意见。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/split.py" />
      <source>Own items for each</source>
      <translation>每人专属条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/split.py" />
      <source>Shared items</source>
      <translation>共同条目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/split.py" />
      <source>Split the work</source>
      <translation>分工</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/split.py" />
      <source>The overlap: a random sample that everyone answers first, to measure agreement.</source>
      <translation>重叠部分：每个人都先回答的一份随机样本，用于衡量一致性。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/split.py" />
      <source>There are no open items to hand out.</source>
      <translation>没有可分配的待标条目。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/split.py" />
      <source>With so few shared items, agreement can only be measured roughly.</source>
      <translation>共同条目太少，只能粗略衡量一致性。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/split.py" />
      <source>Write {count} project</source>
      <translation>生成 {count} 个项目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/split.py" />
      <source>Write {count} projects</source>
      <translation>生成 {count} 个项目</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/split.py" />
      <source>{count} project is in {folder}. Send it, and merge it when it comes back.</source>
      <translation>{count} 个项目已保存到 {folder}。请发给同事，收回后再合并。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/team/split.py" />
      <source>{count} projects are in {folder}. Send them, and merge them when they come back.</source>
      <translation>{count} 个项目已保存到 {folder}。请发给同事，收回后再合并。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/widgets/fields.py" />
      <source>An item can have more than one class</source>
      <translation>一个条目可以有多个类别</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/widgets/fields.py" />
      <source>Enter a number, zero or more, such as {example}.</source>
      <translation>请输入不小于 0 的数，如 {example}。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/widgets/fields.py" />
      <source>Such as the themes of an answer. It may also have none of them.</source>
      <translation>例如一条回答涉及的多个主题。也可以一个都没有。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/widgets/files.py" />
      <source>Open the folder</source>
      <translation>打开文件夹</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/widgets/files.py" />
      <source>Tables, references and texts</source>
      <translation>表格、文献题录和文本</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/widgets/files.py" />
      <source>{file} could not be written. Choose another folder.</source>
      <translation>无法写入 {file}。请另选文件夹。</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/widgets/tables.py" />
      <source>What</source>
      <translation>说明</translation>
    </message>
    <message>
      <location filename="../../alapp/ui/widgets/tables.py" />
      <source>Where</source>
      <translation>位置</translation>
    </message>
  </context>
</TS>
