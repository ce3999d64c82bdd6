;;; OPEN-4: every slot but PECAS-COLOCADAS must be given.

(defstruct estado
  (pontos (error "no points"))
  (pecas-por-colocar (error "no pieces"))
  pecas-colocadas
  (tabuleiro (error "no board")))

(defstruct problema
  (estado-inicial (error "no initial state"))
  (solucao (error "no goal test"))
  (accoes (error "no actions"))
  (resultado (error "no result"))
  (custo-caminho (error "no cost")))
