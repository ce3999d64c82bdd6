;;; Rows and individuals: PUZ-2 to PUZ-5.

(case tiles-of-the-true-picture :clause puz-2
  :says "The true picture lists its tiles in order."
  (expect (representacion '(7 56 448)) (0 1 2 3 4 5 6 7 8)))

(case tiles-row-by-row :clause puz-2
  :says "Rows keep their order, and the tiles of each ascend."
  (expect (representacion '(208 292 11)) (4 6 7 2 5 8 0 1 3)))

(case tiles-in-one-column :clause puz-2
  :says "With one column, each row is one tile."
  (expect (representacion '(4 1 8 2)) (2 0 3 1)))

(case tile-31 :clause puz-2
  :says "The largest puzzle has a tile 31."
  (expect (representacion '(#xFFFF0000 #x0000FFFF))
          (16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31
           0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)))

(case one-draw :clause puz-3
  :says "A draw moves the seed on first, and then takes it modulo n."
  (expect (completar-fila 0 0 10 1 1) (2 48271))
  (expect (completar-fila 0 0 10 1 48271) (16 182605794)))

(case largest-seed :clause puz-3
  :says "The product of a large seed is taken modulo 2147483647."
  (expect (completar-fila 0 0 10 1 2147483646) (64 2147435376)))

(case random-row :clause puz-4
  :says "A random row is the completion of 0."
  (expect (completar-fila 0 0 3 3 1) (208 2078669041)))

(case whole-row-draws-nothing :clause puz-4
  :says "A row that is whole comes back with the same seed."
  (expect (completar-fila 56 7 3 3 99) (56 99)))

(case partial-row-keeps-its-tiles :clause puz-4
  :says "A partial row keeps its tiles, and draws only what it lacks."
  (expect (completar-fila 3 0 3 3 1) (19 48271)))

(case used-tiles-are-cleared :clause puz-4
  :says "Used tiles leave the row before anything is drawn."
  (expect (completar-fila 7 4 3 3 1) (19 48271))
  (expect (completar-fila 7 7 3 3 1) (208 2078669041)))

(case used-tile-is-drawn :clause puz-4
  :says "A draw of a used tile is spent, and adds nothing."
  (expect (completar-fila 3 16 3 3 1) (67 182605794)))

(case tile-is-drawn-twice :clause puz-4
  :says "A draw of a tile that the row has is spent, and the tile stays."
  (expect (completar-fila 0 0 2 2 4) (5 870612250))
  (expect (completar-fila 17 0 3 3 1) (81 182605794)))

(case only-one-way-to-complete :clause puz-4
  :says "Tiles are drawn even when just enough are left."
  (expect (completar-fila 0 63 3 3 1) (448 1105902161)))

(case random-individual :clause puz-5
  :says "An individual is drawn row by row."
  (expect (crear-individuo 3 3 1) ((208 292 11) 1596680831)))

(case last-row-draws-nothing :clause puz-5
  :says "The last row is the tiles that are left, and takes no draw."
  (expect (crear-individuo 2 1 1) ((2 1) 48271)))

(case rows-and-columns-differ :clause puz-5
  :says "There are F rows of C tiles each."
  (expect (crear-individuo 2 4 7) ((102 153) 1298864186))
  (expect (crear-individuo 4 2 7) ((66 36 17 136) 1432299808)))

(case individual-of-32-tiles :clause puz-5
  :says "An individual may have 32 tiles."
  (expect (crear-individuo 4 8 2024) ((361930752 40128584 536873383 3356034576) 1088649637)))
