loss-givens = 哪些数字是已知数
loss-marks = 标记
loss-box-marks = 宫标记
loss-complete = 标记是否已含全部候选数
loss-unmarked = 哪些格没有标记
loss-singles = 哪些只剩一个候选数的格尚未填入
loss-name = 名称
loss-prose = 文字写成的规则
