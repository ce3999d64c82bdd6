;;; Whole games: FOR-7 and FOR-8.

;;; jogar-forca

(case a-won-game :clause for-7 :says "The player tries letters until one candidate is left."
  (expect (outcome (jogar-forca (list "bala" "bola" "bolo" "cola" "mala" "sol") "cola" 5 0))
          (t "aolb" "cola" 4)))

(case one-candidate-at-once :clause for-7 :says "The only word of its length is named with no letter tried."
  (expect (outcome (jogar-forca (list "bala" "bola" "bolo" "cola" "mala" "sol") "sol" 5 0))
          (t "" "sol" 5)))

(case stops-at-one-candidate :clause for-7 :says "The player names the word before all its letters are known."
  (expect (outcome (jogar-forca (list "bala" "bola" "bolo" "cola" "mala" "sol") "bolo" 5 0))
          (t "a" "bolo" 4)))

(case a-lost-game :clause for-7 :says "On the last life, the player names a word and may be wrong."
  (expect (outcome (jogar-forca (list "bato" "gato" "jato" "mato" "pato" "rato") "rato" 5 0))
          (nil "atobgjm" "pato" 1)))

(case k-picks-the-word :clause for-7 :says "k is an index into the last candidates, from 0."
  (expect (outcome (jogar-forca (list "bato" "gato" "jato" "mato" "pato" "rato") "rato" 5 1))
          (t "atobgjm" "rato" 1)))

(case k-wraps :clause for-7 :says "k is taken modulo the number of candidates."
  (expect (outcome (jogar-forca (list "bato" "gato" "jato" "mato" "pato" "rato") "mato" 3 9))
          (t "atobg" "mato" 1)))

(case one-life-from-the-start :clause for-7 :says "With one life, the player tries no letter."
  (expect (outcome (jogar-forca (list "sol" "bala" "bola" "bolo") "bolo" 1 1))
          (nil "" "bola" 1)))

(case unknown-secret :clause for-7 :says "A secret that is not in the vocabulary is an error."
  (expect-error (jogar-forca (list "bala" "bola") "bolo" 5 0))
  (expect-error (jogar-forca (list "bala" "sol") "Sol" 5 0)))

;;; contar-vitorias

(case every-game-won :clause for-8 :says "Words of every length count."
  (expect (contar-vitorias (list "bala" "bola" "bolo" "cola" "mala" "sol") 5) 6))

(case one-win-a-length :clause for-8 :says "With one life, one word of each length is found."
  (expect (contar-vitorias (list "bala" "bola" "bolo" "cola" "mala" "sol") 1) 2))

(case rhymes-cost-lives :clause for-8 :says "Of the words left on the last life, just one is found."
  (expect (contar-vitorias (list "bato" "gato" "jato" "mato" "pato" "rato") 5) 5)
  (expect (contar-vitorias (list "bato" "gato" "jato" "mato" "pato" "rato") 2) 2)
  (expect (contar-vitorias (list "bato" "gato" "jato" "mato" "pato" "rato") 6) 6))

(case one-word :clause for-8 :says "A vocabulary of one word is one win."
  (expect (contar-vitorias (list "sol") 5) 1))
