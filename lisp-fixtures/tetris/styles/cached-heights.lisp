;;; Grupo 0: fixture
;;;
;;; A correct solution in which a board is a structure that remembers its column heights.
;;; DEFSTRUCT makes its constructor and copier, and the other board functions call one another.

(defun cria-accao (coluna peca) (cons coluna peca))
(defun accao-coluna (accao) (car accao))
(defun accao-peca (accao) (cdr accao))

;; Neither slot's value is ever changed in place, so a shallow copy is enough.
(defstruct (tabuleiro (:constructor cria-tabuleiro ()) (:copier copia-tabuleiro))
  (casas 0)                             ; bit 10 * linha + coluna
  (alturas (make-list 10 :initial-element 0)))

(defun tabuleiro-preenchido-p (tab linha coluna)
  (logbitp (+ (* 10 linha) coluna) (tabuleiro-casas tab)))

(defun tabuleiro-altura-coluna (tab coluna)
  (nth coluna (tabuleiro-alturas tab)))

(defun tabuleiro-linha-completa-p (tab linha)
  (dotimes (coluna 10 t)
    (unless (tabuleiro-preenchido-p tab linha coluna)
      (return nil))))

(defun marca-casa! (tab linha coluna)
  (setf (ldb (byte 1 (+ (* 10 linha) coluna)) (tabuleiro-casas tab)) 1))

(defun sobe-altura! (tab coluna altura)
  (let ((alturas (copy-list (tabuleiro-alturas tab))))
    (setf (nth coluna alturas) (max altura (nth coluna alturas))
          (tabuleiro-alturas tab) alturas)))

(defun tabuleiro-preenche! (tab linha coluna)
  (when (and (<= 0 linha 17) (<= 0 coluna 9))
    (marca-casa! tab linha coluna)
    (sobe-altura! tab coluna (1+ linha))))

(defun mede-alturas (casas)
  (loop for coluna below 10
        collect (do ((altura (ceiling (integer-length casas) 10) (1- altura)))
                    ((or (zerop altura) (logbitp (+ (* 10 (1- altura)) coluna) casas)) altura))))

(defun corta-linha! (tab linha)
  (let ((casas (tabuleiro-casas tab)))
    (setf (tabuleiro-casas tab) (dpb casas (byte (* 10 linha) 0) (ash casas -10)))))

(defun tabuleiro-remove-linha! (tab linha)
  (corta-linha! tab linha)
  (setf (tabuleiro-alturas tab) (mede-alturas (tabuleiro-casas tab))))

(defun tabuleiro-topo-preenchido-p (tab)
  (loop for coluna below 10 thereis (= (tabuleiro-altura-coluna tab coluna) 18)))

(defun tabuleiros-iguais-p (tab outro)
  (= (tabuleiro-casas tab) (tabuleiro-casas outro)))

(defun tabuleiro->array (tab)
  (make-array '(18 10)
              :initial-contents (loop for linha below 18
                                      collect (loop for coluna below 10
                                                    collect (tabuleiro-preenchido-p tab linha coluna)))))

(defun array->tabuleiro (matriz)
  (let ((tab (cria-tabuleiro)))
    (dotimes (coluna 10 tab)
      (dotimes (linha 18)
        (when (aref matriz linha coluna)
          (tabuleiro-preenche! tab linha coluna))))))

(defstruct estado (pontos 0) pecas-por-colocar pecas-colocadas (tabuleiro (cria-tabuleiro)))

(defun copia-estado (estado)
  (make-estado :tabuleiro (copia-tabuleiro (estado-tabuleiro estado))
               :pecas-colocadas (copy-tree (estado-pecas-colocadas estado))
               :pecas-por-colocar (copy-tree (estado-pecas-por-colocar estado))
               :pontos (estado-pontos estado)))

(defun estados-iguais-p (estado outro)
  (and (tabuleiros-iguais-p (estado-tabuleiro estado) (estado-tabuleiro outro))
       (every (lambda (campo) (equal (funcall campo estado) (funcall campo outro)))
              (list #'estado-pontos #'estado-pecas-por-colocar #'estado-pecas-colocadas))))

(defun estado-final-p (estado)
  (if (estado-pecas-por-colocar estado)
      (tabuleiro-topo-preenchido-p (estado-tabuleiro estado))
      t))

(defstruct problema estado-inicial solucao accoes resultado custo-caminho)

(defun solucao (estado)
  (not (or (estado-pecas-por-colocar estado)
           (tabuleiro-topo-preenchido-p (estado-tabuleiro estado)))))

(defun roda (forma)
  "FORMA turned clockwise."
  (destructuring-bind (altura largura) (array-dimensions forma)
    (let ((rodada (make-array (list largura altura))))
      (dotimes (linha altura rodada)
        (dotimes (coluna largura)
          (setf (aref rodada (- largura coluna 1) linha) (aref forma linha coluna)))))))

(defvar *accoes* (make-hash-table))

(defun accoes-da-peca (peca)
  (or (gethash peca *accoes*)
      (setf (gethash peca *accoes*)
            (loop for volta below (case peca ((o) 1) ((i s z) 2) (otherwise 4))
                  for forma = (symbol-value (getf '(i peca-i0 l peca-l0 j peca-j0 o peca-o0
                                                    s peca-s0 z peca-z0 t peca-t0)
                                                  peca))
                    then (roda forma)
                  append (loop for coluna to (- 10 (array-dimension forma 1))
                               collect (cria-accao coluna forma))))))

(defun accoes (estado)
  (and (not (estado-final-p estado))
       (copy-tree (accoes-da-peca (first (estado-pecas-por-colocar estado))))))

(defun casas-da-accao (accao)
  (loop with forma = (accao-peca accao)
        for indice below (array-total-size forma)
        when (row-major-aref forma indice)
          collect (multiple-value-bind (linha coluna) (floor indice (array-dimension forma 1))
                    (cons linha (+ coluna (accao-coluna accao))))))

(defun resultado (estado accao)
  (let* ((novo (copia-estado estado))
         (tab (estado-tabuleiro novo))
         (casas (casas-da-accao accao))
         (base (loop for (linha . coluna) in casas
                     maximize (- (tabuleiro-altura-coluna tab coluna) linha))))
    (loop for (linha . coluna) in casas do (tabuleiro-preenche! tab (+ base linha) coluna))
    (push (pop (estado-pecas-por-colocar novo)) (estado-pecas-colocadas novo))
    (unless (tabuleiro-topo-preenchido-p tab)
      (loop with premios = (list 100 200 200 300)
            for linha from (min 16 (+ base 3)) downto base
            when (tabuleiro-linha-completa-p tab linha)
              do (tabuleiro-remove-linha! tab linha)
                 (incf (estado-pontos novo) (pop premios))))
    novo))

(defun qualidade (estado) (- 0 (estado-pontos estado)))

(defun custo-oportunidade (estado)
  (- (loop for peca in (estado-pecas-colocadas estado)
           sum (getf '(i 800 l 500 j 500) peca 300))
     (estado-pontos estado)))

(defstruct no estado pai accao)

(defun caminho (no)
  (do ((passo no (no-pai passo))
       (accoes '() (cons (no-accao passo) accoes)))
      ((null (no-pai passo)) accoes)))

(defun sucessores (problema no)
  (loop for accao in (funcall (problema-accoes problema) (no-estado no))
        collect (make-no :estado (funcall (problema-resultado problema) (no-estado no) accao)
                         :pai no
                         :accao accao)))

;; The frontier is a list of stacks, (f no ...), in rising order of f.
(defun procura (problema avalia)
  (let ((pilhas '()))
    (flet ((guarda (no)
             (let* ((f (funcall avalia (no-estado no)))
                    (pilha (assoc f pilhas :test #'=)))
               (if pilha
                   (push no (cdr pilha))
                   (setf pilhas (merge 'list (list (list f no)) pilhas #'< :key #'car))))))
      (guarda (make-no :estado (problema-estado-inicial problema)))
      (loop while pilhas
            do (let ((no (pop (cdar pilhas))))
                 (unless (cdar pilhas) (pop pilhas))
                 (when (funcall (problema-solucao problema) (no-estado no))
                   (return (caminho no)))
                 (mapc #'guarda (sucessores problema no)))))))

(defun procura-pp (problema)
  (procura problema (constantly 0)))

(defun procura-A* (problema heuristica)
  (procura problema (lambda (estado)
                      (+ (funcall (problema-custo-caminho problema) estado)
                         (funcall heuristica estado)))))

(defun procura-best (matriz pecas)
  (procura-A* (make-problema :estado-inicial (make-estado :tabuleiro (array->tabuleiro matriz)
                                                          :pecas-por-colocar pecas)
                             :solucao #'solucao
                             :accoes #'accoes
                             :resultado #'resultado
                             :custo-caminho #'qualidade)
              (lambda (estado)
                (+ (* 1000 (length (estado-pecas-por-colocar estado)))
                   (reduce #'+ (tabuleiro-alturas (estado-tabuleiro estado)))))))

(load (compile-file "utils.lisp"))
