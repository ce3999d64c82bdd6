;;; resultado on a first move, which doubles no row: JOG-3 and JOG-4.

(case piece-changes-list :clause jog-3
  :says "The next piece moves to the front of pecas-colocadas."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'u 'bomba) :pecas-colocadas (list 'l 'o)
                       :tabuleiro (cria-tabuleiro)))
  (setf next (resultado e (cons 0 peca-u0)))
  (expect (estado-pecas-por-colocar next) (bomba))
  (expect (estado-pecas-colocadas next) (u l o)))

(case state-stays-as-it-was :clause jog-3
  :says "Neither a bomb nor a doubling changes the state that was given."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'bomba) :pecas-colocadas (list 'l)
                       :tabuleiro (board "###.......")))
  (setf next (resultado e (cons 1 peca-bomba)))
  (expect (rows (estado-tabuleiro e)) ("###......."))
  (expect (estado-pontos e) 0))

(case square-rests-on-a-cell :clause jog-4
  :says "An ordinary piece stops at first contact."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'o) :pecas-colocadas nil
                       :tabuleiro (board ".#........")))
  (setf next (resultado e (cons 0 peca-o0)))
  (expect (rows (estado-tabuleiro next)) ("##........" "##........" ".#........")))

(case u-lands-on-the-floor :clause jog-4
  :says "A u lands as any other shape does."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'u) :pecas-colocadas nil
                       :tabuleiro (cria-tabuleiro)))
  (setf next (resultado e (cons 7 peca-u0)))
  (expect (rows (estado-tabuleiro next)) (".......#.#" ".......#.#" ".......###")))

(case u-straddles-a-column :clause jog-4
  :says "An upturned u comes down on either side of a column."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'u) :pecas-colocadas nil
                       :tabuleiro (board 3 ".#........")))
  (setf next (resultado e (cons 0 peca-u2)))
  (expect (rows (estado-tabuleiro next)) (3 "###......." ".#........")))

(case u-takes-in-no-cell-from-the-side :clause jog-4
  :says "A u on its side cannot fall around a cell."
  (setf e (make-estado :pontos 0 :pecas-por-colocar (list 'u) :pecas-colocadas nil
                       :tabuleiro (board "..#......." "..........")))
  (setf next (resultado e (cons 0 peca-u1)))
  (expect (rows (estado-tabuleiro next)) ("###......." "#........." "###......." "..#......." "..........")))
