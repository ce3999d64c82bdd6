;;; Fields and their obstacles: BPG-1, BPG-3 and BPG-4.

;;; crear-campo

(case new-field :clause bpg-1 :says "Every cell of a new field holds 1."
  (expect (crear-campo 2 2) #2A((1 1) (1 1))))

(case rows-then-columns :clause bpg-1 :says "The first dimension is the rows."
  (expect (crear-campo 2 3) #2A((1 1 1) (1 1 1)))
  (expect (crear-campo 3 1) #2A((1) (1) (1)))
  (expect (array-dimensions (crear-campo 9 14)) (9 14)))

;;; colocar-jugadores

(case no-obstacles :clause bpg-4
  :says "With no obstacles, the field is 9 by 14 and free."
  (expect (colocar-jugadores 0 1)
          #2A((1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1))))

(case odd-count-rounds-up :clause bpg-4
  :says "Asked for 3 from seed 1, it places (6 6), (4 5), (5 8) and (5 7)."
  (expect (colocar-jugadores 3 1)
          #2A((1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 0 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 0 0 1 1 1 1 1)
              (1 1 1 1 1 1 0 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1))))

(case thirty-obstacles :clause bpg-4
  :says "Half of the obstacles go on each side, the left first."
  (expect (colocar-jugadores 30 7)
          #2A((1 0 1 1 1 1 0 0 1 1 1 0 1 0)
              (1 0 1 0 1 1 1 1 1 1 0 1 0 1)
              (0 0 1 1 1 1 1 1 1 1 0 1 1 1)
              (1 1 0 1 1 0 1 0 0 1 1 1 0 1)
              (1 0 1 0 1 1 1 1 1 0 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 0 0 1 1)
              (0 1 1 0 0 1 0 1 0 1 0 1 1 1)
              (1 0 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 0 1 1 1))))

(case taken-cell-is-drawn-again :clause bpg-4
  :says "A draw that lands on an obstacle is made again, column and row."
  (expect (colocar-jugadores 4 35)
          #2A((1 1 1 1 1 1 1 1 1 1 0 1 1 1)
              (0 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 0 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 0 1))))

(case fixed-cells-stay-free :clause bpg-4
  :says "A draw that lands on a goal or on (4 7) is made again."
  (expect (colocar-jugadores 6 5726)
          #2A((1 1 1 1 1 1 0 1 1 1 1 1 1 0)
              (1 1 1 1 1 1 1 0 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 0 1 1 1 1 1 1 1 1 1 1 0)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 0 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1))))

(case fullest-field :clause bpg-4
  :says "122 obstacles leave the goals, (4 7) and one more cell."
  (expect (colocar-jugadores 122 1)
          #2A((0 0 0 0 0 0 0 0 0 0 0 0 0 0)
              (0 0 0 0 0 0 0 0 0 0 0 0 0 0)
              (0 0 0 0 0 0 0 0 0 0 0 0 0 0)
              (1 0 0 0 0 0 0 0 0 0 0 0 0 1)
              (0 0 0 0 0 0 0 1 0 0 0 0 0 0)
              (0 0 0 0 0 0 0 0 0 0 0 0 0 0)
              (0 0 0 0 0 0 0 0 0 0 0 0 0 0)
              (0 0 0 0 0 1 0 0 0 0 0 0 0 0)
              (0 0 0 0 0 0 0 0 0 0 0 0 0 0))))

(case largest-seed :clause bpg-3
  :says "The generator is exact up to the largest seed."
  (expect (colocar-jugadores 2 2147483646)
          #2A((1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 0 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 0 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1))))

(case same-seed-same-field :clause bpg-3 :says "A field depends on its seed, and not on earlier calls."
  (colocar-jugadores 30 7)
  (expect (colocar-jugadores 2 1)
          #2A((1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 0 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 0 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1)
              (1 1 1 1 1 1 1 1 1 1 1 1 1 1))))
