;;; A whole battle: POK-7 and POK-8. From seed 1, the first three attacks draw
;;; (71 482 91), (37 241 88) and (61 89 88).

(case faster-opens :clause pok-7
  :says "The faster Pokemon attacks first, and one that faints does not answer."
  (setf moves '(("Hit" 0 100 90 5)))
  (expect (batalha (pokemon :hp 5 :spd 2 :ataques moves) (pokemon :hp 6 :spd 1 :ataques moves) 1)
          (1 5 0 1))
  (expect (batalha (pokemon :hp 5 :spd 1 :ataques moves) (pokemon :hp 6 :spd 2 :ataques moves) 1)
          (2 0 6 1)))

(case turns-alternate :clause pok-7
  :says "Turns alternate, and the result lists the HP of p1 first, whoever opened."
  ;; The hits do 18, 17 and 17.
  (setf moves '(("Hit" 0 100 90 5)))
  (expect (batalha (pokemon :hp 35 :ataques moves) (pokemon :spd 1 :ataques moves) 1) (2 0 83 3)))

(case pp-runs-out :clause pok-7
  :says "PP that is spent stays spent, and then a Pokemon struggles."
  ;; Hit does 18, Air misses, and Struggle does 10 with a recoil of 5.
  (expect (batalha (pokemon :spd 1 :ataques '(("Hit" 0 100 90 1)))
                   (pokemon :hp 28 :ataques '(("Air" 0 0 90 5)))
                   1)
          (1 95 0 3)))

(case recoil-loses :clause pok-7
  :says "A Pokemon that faints from its own Struggle loses."
  (expect (batalha (pokemon :hp 5 :spd 1) (pokemon) 1) (2 0 90 1)))

(case both-faint :clause pok-7
  :says "When Struggle leaves both with no HP, it is a draw."
  (expect (batalha (pokemon :hp 5 :spd 1) (pokemon :hp 10) 1) (0 0 0 1)))

(case endless-battle :clause pok-7
  :says "After 1000 attacks it is a draw, whoever has more HP."
  (expect (batalha (pokemon :tipo1 8 :spd 1) (pokemon :tipo1 8 :hp 7) 1) (0 100 7 1000)))

(case draws-are-h-c-r :clause pok-8
  :says "An attack draws h, then c, then r."
  ;; h is 71 and c is 482, so it hits and is critical: 20 * 9/5 * 91/100 is 32.76.
  (setf sharp '(("Hit" 0 72 90 5)))
  (expect (batalha (pokemon :spd 483 :ataques sharp) (pokemon :hp 32) 1) (1 100 0 1))
  (expect (batalha (pokemon :hp 1 :spd 483 :ataques sharp) (pokemon :hp 50) 1) (2 0 13 2)))

(case a-miss-draws-too :clause pok-8
  :says "An attack that misses still takes its three draws."
  ;; The second attack has c at 241 and r at 88, so Struggle does 19 with a recoil of 9.
  (expect (batalha (pokemon :hp 1 :spd 300 :ataques '(("Air" 0 0 90 5))) (pokemon :spd 242) 1)
          (2 0 91 2)))

(case equal-speeds :clause pok-8
  :says "Between equal speeds, draw(2) picks who opens: 0 is the first Pokemon."
  ;; The draw is 1 from seed 1, and 0 from seed 2.
  (setf moves '(("Hit" 0 100 90 5)))
  (expect (batalha (pokemon :hp 5 :ataques moves) (pokemon :hp 6 :ataques moves) 1) (2 0 6 1))
  (expect (batalha (pokemon :hp 5 :ataques moves) (pokemon :hp 6 :ataques moves) 2) (1 5 0 1)))
