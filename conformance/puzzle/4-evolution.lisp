;;; Whole runs: PUZ-10 and PUZ-11.

(case first-generation :clause puz-10
  :says "Generation 0 is 11 random individuals, and gives its best."
  (setf colores '((0 255 0) (30 225 7) (60 195 28) (90 165 63) (120 135 112)
                  (150 105 175) (180 75 252) (210 45 87) (240 15 192)))
  (expect (evolucionar colores 3 3 1 1) ((635 (14 97 400)))))

(case second-generation :clause puz-10
  :says "Parents come from the generation before, a first and then b."
  (setf colores '((0 255 0) (30 225 7) (60 195 28) (90 165 63) (120 135 112)
                  (150 105 175) (180 75 252) (210 45 87) (240 15 192)))
  (expect (evolucionar colores 3 3 2 1) ((635 (14 97 400)) (521 (13 98 400)))))

(case last-best-wins :clause puz-10
  :says "Of individuals with the same fitness, the last is the best."
  (expect (evolucionar (make-list 4 :initial-element '(0 0 0)) 4 1 3 1)
          ((0 (1 8 2 4)) (0 (8 2 4 1)) (0 (1 2 4 8)))))

(case best-is-not-kept :clause puz-10
  :says "Each generation gives its own best, even when an earlier one's was better."
  (setf colores '((0 255 0) (30 225 7) (60 195 28) (90 165 63) (120 135 112)
                  (150 105 175) (180 75 252) (210 45 87) (240 15 192)))
  (setf bests (evolucionar colores 3 3 8 1))
  (expect (mapcar #'first bests) (635 521 651 883 427 763 403 27))
  (expect (nth 7 bests) (27 (7 56 448))))

(case whole-run :clause puz-10
  :says "A run goes on to its last generation, even after it finds the true picture."
  (setf colores '((0 255 0) (30 225 7) (60 195 28) (90 165 63) (120 135 112)
                  (150 105 175) (180 75 252) (210 45 87) (240 15 192)))
  (setf bests (evolucionar colores 3 3 25 1))
  (expect (length bests) 25)
  (expect (mapcar #'first (last bests 4)) (959 959 803 403)))

(case stagnation-at-4 :clause puz-11
  :says "Generation 4 is stagnant when generations 2 and 3 have the same best."
  (setf colores '((0 255 0) (30 225 7) (60 195 28) (90 165 63) (120 135 112)
                  (150 105 175) (180 75 252) (210 45 87) (240 15 192)))
  (expect (evolucionar colores 3 3 6 17)
          ((1167 (67 276 168)) (1051 (259 44 208)) (27 (7 56 448)) (27 (7 56 448))
           (403 (7 280 224)) (403 (7 280 224)))))

(case no-stagnation-before-4 :clause puz-11
  :says "Generations 2 and 3 are never stagnant."
  (setf colores '((0 255 0) (30 225 7) (60 195 28) (90 165 63) (120 135 112) (150 105 175)))
  (expect (evolucionar colores 3 2 4 17)
          ((527 (10 17 36)) (527 (10 17 36)) (527 (10 17 36)) (355 (9 6 48)))))

(case same-fitness-is-not-stagnation :clause puz-11
  :says "It takes the same individual twice, not just the same fitness."
  (expect (evolucionar (make-list 4 :initial-element '(0 0 0)) 4 1 6 1)
          ((0 (1 8 2 4)) (0 (8 2 4 1)) (0 (1 2 4 8)) (0 (1 8 4 2)) (0 (8 2 4 1)) (0 (8 4 2 1)))))

(case stagnation-ends :clause puz-11
  :says "Once the best changes, parents are picked as usual again."
  (setf colores '((0 255 0) (30 225 7) (60 195 28) (90 165 63) (120 135 112) (150 105 175)))
  (expect (evolucionar colores 3 2 9 78)
          ((299 (6 9 48)) (219 (3 20 40)) (219 (3 20 40)) (335 (6 17 40)) (335 (6 17 40))
           (335 (6 17 40)) (299 (6 9 48)) (659 (3 40 20)) (465 (6 33 24)))))
