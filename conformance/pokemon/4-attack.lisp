;;; One attack: POK-5 and POK-6. The third item of a Pokemon is its HP.

(case hit :clause pok-5
  :says "A hit takes the damage from the defender, and 1 PP from the move that was used."
  (setf a (pokemon :ataques '(("Tap" 0 100 10 5) ("Hit" 0 100 50 5))))
  (expect (realiza-ataque a (pokemon :nome "B") 2 0 511 100)
          (("A" 20 100 100 100 100 0 100 6 16 (("Tap" 0 100 10 5) ("Hit" 0 100 50 4)))
           ("B" 20 88 100 100 100 0 100 6 16 nil))))

(case miss :clause pok-5
  :says "An h equal to the accuracy misses, and the PP is still spent."
  (expect (realiza-ataque (pokemon :ataques '(("Hit" 0 70 50 1))) (pokemon :nome "B") 1 70 511 100)
          (("A" 20 100 100 100 100 0 100 6 16 (("Hit" 0 70 50 0)))
           ("B" 20 100 100 100 100 0 100 6 16 nil))))

(case narrow-hit :clause pok-5
  :says "An h just below the accuracy hits."
  (setf after (realiza-ataque (pokemon :ataques '(("Hit" 0 70 50 1))) (pokemon) 1 69 511 100))
  (expect (mapcar #'third after) (100 88)))

(case critical-by-speed :clause pok-5
  :says "A hit is critical when c is below the attacker's speed."
  (setf below (realiza-ataque (pokemon :spd 40 :ataques '(("Hit" 0 100 90 5))) (pokemon) 1 0 39 100))
  (expect (mapcar #'third below) (100 64))
  (setf level (realiza-ataque (pokemon :spd 40 :ataques '(("Hit" 0 100 90 5))) (pokemon) 1 0 40 100))
  (expect (mapcar #'third level) (100 80)))

(case hp-stops-at-zero :clause pok-5
  :says "HP never goes below 0."
  (setf after (realiza-ataque (pokemon :ataques '(("Hit" 0 100 50 5))) (pokemon :hp 5) 1 0 511 100))
  (expect (mapcar #'third after) (100 0)))

(case spent-move :clause pok-5
  :says "A move with no PP cannot be used."
  (setf moves '(("Tap" 0 100 10 0) ("Hit" 0 100 50 5)))
  (expect (mapcar #'third (realiza-ataque (pokemon :ataques moves) (pokemon) 2 0 511 100)) (100 88))
  (expect-error (realiza-ataque (pokemon :ataques moves) (pokemon) 1 0 511 100)))

(case struggle :clause pok-6
  :says "Struggle always hits, spends no PP, and costs its user half of the damage, rounded down."
  (expect (realiza-ataque (pokemon :ataques '(("Hit" 0 50 90 0))) (pokemon :nome "B") 0 99 511 95)
          (("A" 20 95 100 100 100 0 100 6 16 (("Hit" 0 50 90 0)))
           ("B" 20 89 100 100 100 0 100 6 16 nil))))

(case recoil-of-the-whole-damage :clause pok-6
  :says "The recoil comes from the whole damage, not from the HP that the defender had."
  (expect (mapcar #'third (realiza-ataque (pokemon) (pokemon :hp 1) 0 0 511 100)) (94 0)))

(case recoil-stops-at-zero :clause pok-6
  :says "Struggle can make its user faint."
  (expect (mapcar #'third (realiza-ataque (pokemon :hp 2) (pokemon) 0 0 511 100)) (0 88)))

(case early-struggle :clause pok-6
  :says "Struggle is an error while any move has PP."
  (expect (mapcar #'third (realiza-ataque (pokemon) (pokemon) 0 0 511 100)) (94 88))
  (setf a (pokemon :ataques '(("Tap" 0 100 10 0) ("Hit" 0 100 50 1))))
  (expect-error (realiza-ataque a (pokemon) 0 0 511 100)))
