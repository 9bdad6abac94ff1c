sign-candidates = 候选数
sign-place = 可填{ $digit }的位置
sign-listed = 候选数见上表
sign-set = 属于数组a
sign-entered = 填入的数字，非已知数
sign-doubt = 不确定
picture-read = 图片读取结果如下：
sign-house = 在要观察的区域内
sign-cell = 看这里

step-title = { $technique }{ $guess ->
    [yes] 。
   *[no] （{ $cost }）。
  }
step-cut = （用 --full 显示全部{ $lines }行。）
forum-signs = 在网状推理中，* 表示后面还会用到的真值，节点还会列出前面已删去的候选数。; 之后从先前的某个真值继续，|| 开始另一个分支，[ ] 是假设之内的一步，{ "{}" } 表示无数可填的格或区域。
step-notation = 记法：{ $notation }
singles-run = 排除与唯余。
brief-full-house = { $house }的最后一格
brief-hidden-single = { $house }中唯一的位置
brief-naked-single = 仅剩的候选数

more-hint = 加上 --level { $level } 可查看{ $level ->
    [2] 所用技巧
    [3] 具体结构
   *[4] 答案
  }。
more-mistake = 加上 --level { $level } 可查看{ $level ->
    [2] 错在哪一宫
    [3] 具体位置
   *[4] 具体数字
  }。
more-steps = 加上 --step { $next } 可查看下一步的提示，加上 --apply { $number } 可得到这一步之后的盘面。
more-lesson = 查看讲解：stepdoku techniques { $id }
hint-after-warning = 不计这些标记，提示如下：
hint-step = 第{ $number }步，共{ $count }步。

head-fills = 可填
head-result = 结论
steps-available = 有{ $count }种走法。
steps-cut = 不止这{ $count }种走法；调高 --limit 可查看更多。
steps-meaning = “可填”指走完该步再用基础技巧能填出的格数。--full 显示各步的详细说明，--apply N 给出某一步之后的盘面。

puzzle-number = 第{ $number }题
progress-working = 计算中
progress-done = 已完成{ $count }题
progress-made = 已生成{ $done }/{ $count }题；下一题已尝试{ $tries }个盘面
gave-up = 已放弃第{ $number }题。{ $why }请放宽要求，或用 --tries、--time-limit 调高上限。
unmet-wish = { $wish ->
    [clues] 没有找到已知数个数符合要求的题。
    [techniques] 没有找到能用允许的技巧解出的题。
    [needs] 没有找到需要该技巧的题。
    [level] 没有找到该难度的题。
    [minutes] 没有找到用时符合要求的题。
    [se] 没有找到该SE评分的题。
    [minimal] 没有找到同时还是极小的题。
    [count] 再也找不到不同的题了。
   *[rules] 没有找到符合这些规则的题。
  }
rating-effort = { $level ->
    [easy] 简单
    [medium] 中等
    [hard] 困难
    [expert] 专家
   *[extreme] 极难
  }，{ $minutes }分钟
rating-estimate = { $rating }（估计）
format-drops = 警告：{ $format } 格式不保留以下信息：{ $losses-commas }。json 格式可保留全部信息。

named = { $name }：{ $text }
verified = 验证通过：{ $checked }步证明，{ $guesses }次试数{ $assumed ->
    [0] 。
   *[other] ，以开始时假定的{ $assumed }个事实为前提。
  }
rejected = 第{ $step }步未通过验证：{ $reason }。

cell-given = { $cell }是{ $digit }，这是已知数。
cell-entered = { $cell }是{ $digit }，这是后来填入的。
cell-open = { $cell }是空格，{ $digits-count ->
    [0] 已没有候选数
   *[other] 可能是{ $digits-or }
  }。
head-house = 区域
head-place = 位置（从0起）
head-others = 其他数字

head-id = 标识
head-name = 名称
head-family = 类别
lesson-facts = `{ $id }`，类别 `{ $family }`，难度值{ $cost }
lesson-also-called = 别名：
lesson-example = 示例

serving = 请在浏览器中打开该地址。按 Ctrl-C 停止服务器。
