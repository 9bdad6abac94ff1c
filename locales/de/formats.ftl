loss-givens = welche Ziffern vorgegeben waren
loss-marks = die Notizen
loss-box-marks = die Blocknotizen
loss-complete = dass die Notizen alle Kandidaten umfassen
loss-unmarked = welche Zellen keine Notizen hatten
loss-singles = welche Zellen mit nur einem Kandidaten noch frei sind
loss-name = der Name
loss-prose = die Regeln in Worten
