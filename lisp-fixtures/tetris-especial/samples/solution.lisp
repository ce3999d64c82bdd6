;;; Grupo 0: fixture
;;;
;;; A correct solution of the special season, in the order of the specification.

(defconstant +rows+ 18)
(defconstant +columns+ 10)
(defconstant +top-row+ (1- +rows+))

;;; Actions

(defun cria-accao (column shape)
  (cons column shape))

(defun accao-coluna (action)
  (car action))

(defun accao-peca (action)
  (cdr action))

;;; Boards: arrays of T and NIL, indexed by row and column

(defun copy-cells (cells)
  (let ((copy (make-array (list +rows+ +columns+))))
    (dotimes (index (array-total-size copy) copy)
      (setf (row-major-aref copy index) (row-major-aref cells index)))))

(defun cria-tabuleiro ()
  (make-array (list +rows+ +columns+) :initial-element nil))

(defun copia-tabuleiro (board)
  (copy-cells board))

(defun tabuleiro-preenchido-p (board row column)
  (aref board row column))

(defun tabuleiro-altura-coluna (board column)
  (loop for row from +top-row+ downto 0
        when (aref board row column) return (1+ row)
        finally (return 0)))

(defun tabuleiro-linha-completa-p (board row)
  (loop for column below +columns+ always (aref board row column)))

(defun tabuleiro-preenche! (board row column)
  (when (and (<= 0 row) (< row +rows+) (<= 0 column) (< column +columns+))
    (setf (aref board row column) t)))

(defun tabuleiro-remove-linha! (board row)
  (dotimes (column +columns+ t)
    (loop for above from (1+ row) to +top-row+
          do (setf (aref board (1- above) column) (aref board above column)))
    (setf (aref board +top-row+ column) nil)))

(defun tabuleiro-topo-preenchido-p (board)
  (loop for column below +columns+ thereis (aref board +top-row+ column)))

(defun tabuleiros-iguais-p (board other)
  (equalp board other))

(defun tabuleiro->array (board)
  (copy-cells board))

(defun array->tabuleiro (cells)
  (copy-cells cells))

(defun tabuleiro-remove-bomba! (board row column)
  (let ((emptied 0))
    (loop for y from (max 0 (1- row)) to (min +top-row+ (1+ row))
          do (loop for x from (max 0 (1- column)) below (min +columns+ (+ column 2))
                   when (shiftf (aref board y x) nil) do (incf emptied)))
    (* 5 (expt 2 (1- emptied)))))

(defun tabuleiro-linha-inferior-duplicada (board)
  (if (loop for column below +columns+ never (aref board 0 column))
      board
      (let ((raised (copy-cells board)))
        (dotimes (row +top-row+ raised)
          (dotimes (column +columns+)
            (setf (aref raised (1+ row) column) (aref board row column)))))))

;;; States

(defstruct estado
  (pontos 0)
  pecas-por-colocar
  pecas-colocadas
  tabuleiro)

(defun copia-estado (state)
  (make-estado :pontos (estado-pontos state)
               :pecas-por-colocar (copy-list (estado-pecas-por-colocar state))
               :pecas-colocadas (copy-list (estado-pecas-colocadas state))
               :tabuleiro (copia-tabuleiro (estado-tabuleiro state))))

(defun estados-iguais-p (state other)
  (and (= (estado-pontos state) (estado-pontos other))
       (equal (estado-pecas-por-colocar state) (estado-pecas-por-colocar other))
       (equal (estado-pecas-colocadas state) (estado-pecas-colocadas other))
       (tabuleiros-iguais-p (estado-tabuleiro state) (estado-tabuleiro other))))

(defun estado-final-p (state)
  (or (tabuleiro-topo-preenchido-p (estado-tabuleiro state))
      (null (estado-pecas-por-colocar state))))

;;; Problems

(defstruct problema
  estado-inicial
  solucao
  accoes
  resultado
  custo-caminho)

;;; The game

(defun orientations (piece)
  ;; By name, because the constants exist only once the support file is loaded.
  (mapcar #'symbol-value
          (ecase piece
            ((i) '(peca-i0 peca-i1))
            ((l) '(peca-l0 peca-l1 peca-l2 peca-l3))
            ((j) '(peca-j0 peca-j1 peca-j2 peca-j3))
            ((o) '(peca-o0))
            ((s) '(peca-s0 peca-s1))
            ((z) '(peca-z0 peca-z1))
            ((t) '(peca-t0 peca-t1 peca-t2 peca-t3))
            ((u) '(peca-u0 peca-u1 peca-u2 peca-u3))
            ((bomba) '(peca-bomba)))))

(defun most-points (piece)
  (ecase piece
    ((i) 800)
    ((bomba) 640)
    ((l j u) 500)
    ((o s z t) 300)))

(defun points-for-rows (removed)
  (case removed
    (0 0)
    (1 100)
    (2 300)
    (3 500)
    (otherwise 800)))

(defun solucao (state)
  (and (not (tabuleiro-topo-preenchido-p (estado-tabuleiro state)))
       (null (estado-pecas-por-colocar state))))

(defun piece-actions (piece)
  (loop for shape in (orientations piece)
        nconc (loop for column from 0 to (- +columns+ (array-dimension shape 1))
                    collect (cria-accao column shape))))

(defun accoes (state)
  (unless (estado-final-p state)
    (piece-actions (first (estado-pecas-por-colocar state)))))

(defun underside (shape x)
  "The lowest filled row in column X of SHAPE."
  (loop for y from 0 when (aref shape y x) return y))

(defun landing-row (board shape column)
  "The row where the bottom of SHAPE stops when it falls in COLUMN."
  (loop for x below (array-dimension shape 1)
        maximize (- (tabuleiro-altura-coluna board (+ column x)) (underside shape x))))

(defun drop-shape! (board shape column)
  "Drop SHAPE in COLUMN, and return the row where it stops."
  (let ((row (landing-row board shape column)))
    (dotimes (y (array-dimension shape 0) row)
      (dotimes (x (array-dimension shape 1))
        (when (aref shape y x)
          (tabuleiro-preenche! board (+ row y) (+ column x)))))))

(defun remove-full-rows! (board)
  "Remove the full rows of BOARD, and return how many there were."
  (loop for row from +top-row+ downto 0
        when (tabuleiro-linha-completa-p board row)
          do (tabuleiro-remove-linha! board row)
          and count t))

(defun resultado (state action)
  (let* ((next (copia-estado state))
         (board (estado-tabuleiro next))
         (piece (pop (estado-pecas-por-colocar next)))
         (row (drop-shape! board (accao-peca action) (accao-coluna action))))
    (push piece (estado-pecas-colocadas next))
    (unless (tabuleiro-topo-preenchido-p board)
      (incf (estado-pontos next)
            (if (eq piece 'bomba)
                (tabuleiro-remove-bomba! board row (accao-coluna action))
                (points-for-rows (remove-full-rows! board))))
      (when (evenp (length (estado-pecas-colocadas next)))
        (setf (estado-tabuleiro next) (tabuleiro-linha-inferior-duplicada board))))
    next))

(defun qualidade (state)
  (- (estado-pontos state)))

(defun custo-oportunidade (state)
  (- (reduce #'+ (estado-pecas-colocadas state) :key #'most-points)
     (estado-pontos state)))

;;; Searches

(defstruct node
  state
  path                                  ; the actions that lead here, last first
  estimate                              ; for A*: path cost plus heuristic
  serial)                               ; for A*: how many nodes came before

(defun tree-search (problem add take)
  "Search PROBLEM. ADD puts a node in the frontier; TAKE removes the next, if any."
  (funcall add (make-node :state (problema-estado-inicial problem)))
  (loop for node = (funcall take)
        while node
        do (let ((state (node-state node)))
             (when (funcall (problema-solucao problem) state)
               (return (reverse (node-path node))))
             (dolist (action (funcall (problema-accoes problem) state))
               (funcall add (make-node :state (funcall (problema-resultado problem) state action)
                                       :path (cons action (node-path node))))))))

(defun procura-pp (problem)
  (let ((stack '()))
    (tree-search problem
                 (lambda (node) (push node stack))
                 (lambda () (pop stack)))))

(defun node-before-p (node other)
  (if (= (node-estimate node) (node-estimate other))
      (> (node-serial node) (node-serial other))
      (< (node-estimate node) (node-estimate other))))

;; A pairing heap is NIL, or a list of its first node and the heaps of the others.
(defun merge-heaps (heap other)
  (cond ((null heap) other)
        ((null other) heap)
        ((node-before-p (first heap) (first other)) (list* (first heap) other (rest heap)))
        (t (list* (first other) heap (rest other)))))

(defun heap-rest (heap)
  "HEAP without its first node."
  (reduce #'merge-heaps
          (loop for (one two) on (rest heap) by #'cddr collect (merge-heaps one two))
          :from-end t :initial-value nil))

(defun procura-A* (problem heuristic)
  (let ((heap '())
        (added 0))
    (flet ((add (node)
             (setf (node-estimate node)
                   (+ (funcall (problema-custo-caminho problem) (node-state node))
                      (funcall heuristic (node-state node))))
             (setf (node-serial node) (incf added))
             (setf heap (merge-heaps (list node) heap)))
           (take ()
             (prog1 (first heap)
               (setf heap (heap-rest heap)))))
      (tree-search problem #'add #'take))))

;;; The best search: a beam of nodes, ranked by their estimate

(defconstant +beam-width+ 40)

(defun promise (board)
  "Filled cells are points to come. Covered holes and steps put them off."
  (loop for column below +columns+
        for previous = (tabuleiro-altura-coluna board 0) then height
        for height = (tabuleiro-altura-coluna board column)
        for filled = (loop for row below height count (tabuleiro-preenchido-p board row column))
        sum (- (* 15 filled) (* 60 (- height filled)) (* 5 (abs (- height previous))))))

(defun survivors (node)
  (loop for action in (accoes (node-state node))
        for next = (resultado (node-state node) action)
        for board = (estado-tabuleiro next)
        unless (tabuleiro-topo-preenchido-p board)
          collect (make-node :state next
                             :path (cons action (node-path node))
                             :estimate (+ (estado-pontos next)
                                          (if (solucao next) 0 (promise board))))))

(defun procura-best (cells pieces)
  (let ((beam (list (make-node :state (make-estado :tabuleiro (array->tabuleiro cells)
                                                   :pecas-por-colocar pieces)))))
    (dotimes (turn (length pieces))
      (let ((ranked (stable-sort (mapcan #'survivors beam) #'> :key #'node-estimate)))
        (setf beam (subseq ranked 0 (min +beam-width+ (length ranked))))))
    (when beam
      (reverse (node-path (first beam))))))

(load "utils.fas")
