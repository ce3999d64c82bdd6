;;; Crossing rows, and children: PUZ-6 and PUZ-7.

(case cross-odd-columns :clause puz-6
  :says "Of three tiles, the mother gives two and the father one."
  (expect (cruzar-filas 7 56 3) 35)
  (expect (cruzar-filas 56 7 3) 28))

(case cross-even-columns :clause puz-6
  :says "Of four tiles, each parent gives two."
  (expect (cruzar-filas 15 240 4) 195)
  (expect (cruzar-filas 240 15 4) 60))

(case cross-overlaps :clause puz-6
  :says "A tile that both parents give counts once."
  (expect (cruzar-filas 52 19 3) 20))

(case cross-one-column :clause puz-6
  :says "With one column, the cross is the mother's row."
  (expect (cruzar-filas 4 1 1) 4))

(case cross-with-itself :clause puz-6
  :says "A row crossed with itself is unchanged, up to tile 31."
  (expect (cruzar-filas 292 292 3) 292)
  (expect (cruzar-filas 2147483649 2147483649 2) 2147483649))

(case child :clause puz-7
  :says "A child is bred and completed row by row."
  (expect (crear-hijo '(7 56 448) '(448 56 7) 3 1) ((196 56 259) 407355683)))

(case inheritance-even :clause puz-7
  :says "With an even p below 50, a is the mother."
  ;; p is 0
  (expect (crear-hijo '(15 240) '(170 85) 4 60) ((163 92) 2896260))
  ;; p is 48
  (expect (crear-hijo '(15 240) '(170 85) 4 48) ((163 92) 2317008)))

(case inheritance-odd :clause puz-7
  :says "With an odd p below 50, b is the mother."
  ;; p is 1
  (expect (crear-hijo '(15 240) '(170 85) 4 31) ((15 240) 1365812320))
  ;; p is 49
  (expect (crear-hijo '(15 240) '(170 85) 4 19) ((142 113) 1322026439)))

(case mutation-even :clause puz-7
  :says "With an even p from 50 to 56, a's row is crossed with a random one."
  ;; p is 50
  (expect (crear-hijo '(15 240) '(170 85) 4 50) ((195 60) 1040431327))
  ;; p is 56
  (expect (crear-hijo '(15 240) '(170 85) 4 56) ((83 172) 1337081778)))

(case mutation-odd :clause puz-7
  :says "With an odd p from 51 to 57, a random row is crossed with b's."
  ;; p is 51
  (expect (crear-hijo '(15 240) '(170 85) 4 21) ((166 89) 1749108911))
  ;; p is 57
  (expect (crear-hijo '(15 240) '(170 85) 4 27) ((165 90) 289489285)))

(case mutation-draws-from-all-tiles :clause puz-7
  :says "A mutation's random row may hold tiles that the child has used."
  ;; The second row mutates.
  (expect (crear-hijo '(448 56 7) '(273 140 98) 3 1) ((273 168 70) 407355683)))

(case inversion :clause puz-7
  :says "With p at 58 or 59, the first row is the lowest tiles."
  ;; p is 58
  (expect (crear-hijo '(240 15) '(170 85) 4 58) ((15 240) 2799718))
  ;; p is 59
  (expect (crear-hijo '(240 15) '(170 85) 4 29) ((15 240) 1399859)))

(case inversion-skips-used-tiles :clause puz-7
  :says "An inversion takes the lowest tiles that the child has not used."
  ;; The second row is inverted.
  (expect (crear-hijo '(448 56 7) '(273 140 98) 3 19) ((273 14 224) 1322026439)))
