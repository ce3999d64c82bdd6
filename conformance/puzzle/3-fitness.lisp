;;; Fitness: PUZ-8 and PUZ-9.

(case fitness-of-mixed-rows :clause puz-8
  :says "Each row and channel adds its distance from the target."
  (setf colores '((255 0 0) (0 255 0) (0 0 255) (9 9 9)))
  (expect (calcular-fitness '(5 10) colores 2) 1022))

(case fitness-of-swapped-rows :clause puz-8
  :says "Whole rows in the wrong place are far from their targets."
  (setf colores '((255 0 0) (0 255 0) (0 0 255) (9 9 9)))
  (expect (calcular-fitness '(12 3) colores 2) 1512))

(case channels-do-not-cancel :clause puz-8
  :says "Too much red does not make up for too little green."
  (expect (calcular-fitness '(2 1) '((10 0 0) (0 10 0)) 1) 40))

(case blue-counts :clause puz-8
  :says "The third channel counts like the others."
  (expect (calcular-fitness '(2 1) '((0 0 7) (0 0 0)) 1) 14))

(case tiles-carry-their-column :clause puz-8
  :says "A tile's value has its true column in it, wherever the tile is."
  (expect (calcular-fitness '(5 10) '((0 0 0) (0 0 0) (10 0 0) (0 0 0)) 2) 22))

(case targets-of-four-rows :clause puz-8
  :says "Row i's target starts at tile i*C, whatever the number of rows."
  (setf colores '((1 0 0) (2 0 0) (4 0 0) (8 0 0) (16 0 0) (32 0 0) (64 0 0) (128 0 0)))
  (expect (calcular-fitness '(3 12 192 48) colores 2) 298))

(case floor :clause puz-9
  :says "The true picture scores 3*F*C*(C-1)/2, not 0."
  (setf colores '((255 0 0) (0 255 0) (0 0 255) (9 9 9)))
  (expect (calcular-fitness '(3 12) colores 2) 6))

(case floor-of-one-column :clause puz-9
  :says "With one column, the true picture scores 0."
  (setf colores '((255 0 0) (0 255 0) (0 0 255) (9 9 9)))
  (expect (calcular-fitness '(1 2 4 8) colores 1) 0))

(case like-tiles-tie :clause puz-9
  :says "Rows that look alike may change places and still score the floor."
  (expect (calcular-fitness '(12 3) '((9 8 7) (1 2 3) (9 8 7) (1 2 3)) 2) 6))
