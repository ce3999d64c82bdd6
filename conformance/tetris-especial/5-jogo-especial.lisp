;;; The new pieces in accoes and custo-oportunidade: ESP-1 and ESP-2.

(case actions-of-u :clause esp-1 :says "A u has four orientations, each in eight columns."
  (setf all (moves (accoes (make-estado :pontos 0 :pecas-por-colocar (list 'u) :pecas-colocadas nil
                                        :tabuleiro (cria-tabuleiro)))))
  (expect (length all) 32)
  (expect (list (nth 0 all) (nth 8 all) (nth 16 all) (nth 31 all))
          ((0 "###/#.#/#.#") (0 "###/#../###") (0 "#.#/#.#/###") (7 "###/..#/###"))))

(case actions-of-a-bomb :clause esp-2 :says "A bomb can fall in each of the ten columns."
  (expect (moves (accoes (make-estado :pontos 0 :pecas-por-colocar (list 'bomba 'u)
                                      :pecas-colocadas nil :tabuleiro (cria-tabuleiro))))
          ((0 "#") (1 "#") (2 "#") (3 "#") (4 "#") (5 "#") (6 "#") (7 "#") (8 "#") (9 "#"))))

(case cost-of-u :clause esp-1 :says "A u could have scored 500."
  (expect (custo-oportunidade (make-estado :pontos 100 :pecas-por-colocar (list 'bomba)
                                           :pecas-colocadas (list 'u 'o) :tabuleiro (cria-tabuleiro)))
          700))

(case cost-of-a-bomb :clause esp-2 :says "A bomb could have scored 640."
  (expect (custo-oportunidade (make-estado :pontos 40 :pecas-por-colocar (list 'u)
                                           :pecas-colocadas (list 'bomba) :tabuleiro (cria-tabuleiro)))
          600))
