;;; Damage: POK-4, and that of Struggle. At level 20, (2L+10)/250 is 1/5 and K is 9/5.

(case plain-damage :clause pok-4
  :says "At level 20 with equal stats, a move of power 50 does 50/5 + 2."
  (expect (calcula-dano (pokemon :ataques '(("Hit" 0 100 50 5))) (pokemon) 1 nil 100) 12))

(case physical-or-special :clause pok-4
  :says "Types up to 8 use attack and defence, and those from 9 the two specials."
  (setf a (pokemon :atk 200 :spc 300 :ataques '(("Boo" 8 100 50 5) ("Burn" 9 100 50 5))))
  (expect (calcula-dano a (pokemon :def 50 :spc 100) 1 nil 100) 42)
  (expect (calcula-dano a (pokemon :def 50 :spc 100) 2 nil 100) 32))

(case defence-of-zero :clause pok-4
  :says "A defence or special of 0 counts as 1."
  (setf a (pokemon :ataques '(("Hit" 0 100 50 5) ("Burn" 9 100 50 5))))
  (expect (calcula-dano a (pokemon :def 0) 1 nil 100) 1002)
  (expect (calcula-dano a (pokemon :spc 0) 2 nil 100) 1002))

(case same-type-bonus :clause pok-4
  :says "A move of either of the attacker's types does 3/2 as much."
  (setf a (pokemon :tipo1 9 :tipo2 2 :ataques '(("Burn" 9 100 50 5) ("Peck" 2 100 50 5))))
  (expect (calcula-dano a (pokemon) 1 nil 100) 18)
  (expect (calcula-dano a (pokemon) 2 nil 100) 18))

(case effectiveness-scales-it-all :clause pok-4
  :says "E multiplies the whole damage, the added 2 included."
  (setf a (pokemon :ataques '(("Wave" 10 100 50 5) ("Hit" 0 100 50 5))))
  (expect (calcula-dano a (pokemon :tipo1 9 :tipo2 5) 1 nil 100) 48)
  (expect (calcula-dano a (pokemon :tipo1 8) 2 nil 100) 0))

(case critical-hit :clause pok-4
  :says "A critical hit multiplies the damage by (2L+5)/(L+5), with the attacker's level."
  (expect (calcula-dano (pokemon :ataques '(("Hit" 0 100 90 5))) (pokemon :nivel 99) 1 t 100) 36))

(case least-roll :clause pok-4
  :says "r is a percentage."
  (expect (calcula-dano (pokemon :ataques '(("Hit" 0 100 90 5))) (pokemon) 1 nil 85) 17))

(case one-floor :clause pok-4
  :says "Nothing is rounded before the end, and there it is rounded down."
  ;; 64/5 * 3/2 * 2 * 9/5 * 95/100 is 65.664.
  (setf a (pokemon :tipo1 10 :ataques '(("Wave" 10 100 54 5))))
  (expect (calcula-dano a (pokemon :tipo1 9) 1 t 95) 65))

(case exact-fractions :clause pok-4
  :says "The fractions are exact: a damage that is whole does not come out a hair below."
  ;; 8 * 5/3 * 90/100 is 12.
  (expect (calcula-dano (pokemon :nivel 10 :ataques '(("Hit" 0 100 50 5))) (pokemon) 1 t 90) 12)
  ;; 290 * 17/9 * 90/100 is 493.
  (setf a (pokemon :nivel 40 :ataques '(("Hit" 0 100 240 5))))
  (expect (calcula-dano a (pokemon :def 30) 1 t 90) 493))

(case no-least-damage :clause pok-4
  :says "A hit may do no damage at all."
  (expect (calcula-dano (pokemon :ataques '(("Hit" 0 100 0 5))) (pokemon :tipo1 5) 1 nil 85) 0))

(case damage-ignores-pp-and-hp :clause pok-4
  :says "The damage depends neither on the move's PP nor on the defender's HP."
  (expect (calcula-dano (pokemon :ataques '(("Hit" 0 100 50 0))) (pokemon :hp 1) 1 nil 100) 12))

(case damage-of-no-move :clause pok-4
  :says "An id that the attacker lacks is an error."
  (setf a (pokemon :ataques '(("Hit" 0 100 50 5))))
  (expect (calcula-dano a (pokemon) 1 nil 100) 12)
  (expect-error (calcula-dano a (pokemon) 2 nil 100)))

(case damage-of-struggle :clause pok-6
  :says "Move 0 is a Normal move of power 50, whatever PP the others have."
  (expect (calcula-dano (pokemon :ataques '(("Hit" 9 100 90 5))) (pokemon) 0 nil 100) 12)
  (expect (calcula-dano (pokemon :tipo1 0) (pokemon) 0 nil 100) 18)
  (expect (calcula-dano (pokemon) (pokemon :tipo1 8) 0 nil 100) 0))
