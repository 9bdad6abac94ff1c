loss-givens = 初期数字の区別
loss-marks = メモ
loss-box-marks = ブロックメモ
loss-complete = メモが全候補であるという情報
loss-unmarked = メモのなかったマスの区別
loss-singles = 候補が1つの未確定マスの区別
loss-name = 名前
loss-prose = 文章で書かれたルール
