;;; Grupo 0: fixture
;;;
;;; A correct solution in a beginner's style. A board is a list of lists, top row first, a piece
;;; falls one row at a time, and the globals have names that a test might want for itself.

(eval-when (:compile-toplevel :load-toplevel :execute)
  (load "utils.fas"))

(defconstant a 18)                      ; altura
(defconstant c 10)                      ; colunas
(defvar b nil)                          ; the board that a piece is falling on
(defvar lista nil)                      ; the frontier

(defun cria-accao (col peca) (cons col peca))
(defun accao-coluna (acc) (car acc))
(defun accao-peca (acc) (cdr acc))

(defun linhas-vazias (n)
  (if (= n 0)
      nil
      (cons (make-list c :initial-element 0) (linhas-vazias (- n 1)))))

(defun linha (tab lin) (nth (- a lin 1) tab))

(defun cria-tabuleiro () (linhas-vazias a))
(defun copia-tabuleiro (tab) (mapcar #'copy-list tab))
(defun tabuleiro-preenchido-p (tab lin col) (if (eql (nth col (linha tab lin)) 1) t nil))
(defun tabuleiro-linha-completa-p (tab lin) (if (member 0 (linha tab lin)) nil t))
(defun tabuleiro-topo-preenchido-p (tab) (if (member 1 (car tab)) t nil))
(defun tabuleiros-iguais-p (t1 t2) (equal t1 t2))

(defun tabuleiro-altura-coluna (tab col)
  (cond ((null tab) 0)
        ((= (nth col (car tab)) 1) (length tab))
        (t (tabuleiro-altura-coluna (cdr tab) col))))

(defun tabuleiro-preenche! (tab lin col)
  (if (and (>= lin 0) (>= col 0) (< lin a) (< col c))
      (setf (nth col (linha tab lin)) 1)))

(defun tabuleiro-remove-linha! (tab lin)
  (if (= lin (- a 1))
      (setf (car tab) (car (linhas-vazias 1)))
      (progn (setf (nth (- a lin 1) tab) (linha tab (+ lin 1)))
             (tabuleiro-remove-linha! tab (+ lin 1)))))

(defun tabuleiro->array (tab)
  (let ((arr (make-array (list a c))))
    (dotimes (i a)
      (dotimes (j c)
        (setf (aref arr i j) (tabuleiro-preenchido-p tab i j))))
    arr))

(defun array->tabuleiro (arr)
  (let ((tab nil))
    (dotimes (i a)
      (setf tab (cons nil tab))
      (dotimes (j c)
        (setf (car tab) (cons (if (aref arr i (- c j 1)) 1 0) (car tab)))))
    tab))

(defstruct estado pontos pecas-por-colocar pecas-colocadas tabuleiro)

(defun copia-estado (e1)
  (make-estado :pontos (estado-pontos e1)
               :pecas-por-colocar (append (estado-pecas-por-colocar e1) nil)
               :pecas-colocadas (append (estado-pecas-colocadas e1) nil)
               :tabuleiro (copia-tabuleiro (estado-tabuleiro e1))))

(defun estados-iguais-p (e1 e2) (equalp e1 e2))

(defun estado-final-p (e)
  (cond ((tabuleiro-topo-preenchido-p (estado-tabuleiro e)) t)
        ((= (length (estado-pecas-por-colocar e)) 0) t)
        (t nil)))

(defstruct problema estado-inicial solucao accoes resultado custo-caminho)

(defun solucao (e)
  (cond ((tabuleiro-topo-preenchido-p (estado-tabuleiro e)) nil)
        ((= (length (estado-pecas-por-colocar e)) 0) t)
        (t nil)))

(defun moves (formas col)
  (cond ((null formas) nil)
        ((> (+ col (array-dimension (car formas) 1)) c) (moves (cdr formas) 0))
        (t (cons (cria-accao col (car formas)) (moves formas (+ col 1))))))

(defun accoes (e)
  (let ((p (car (estado-pecas-por-colocar e))))
    (cond ((estado-final-p e) nil)
          ((eq p 'i) (moves (list peca-i0 peca-i1) 0))
          ((eq p 'l) (moves (list peca-l0 peca-l1 peca-l2 peca-l3) 0))
          ((eq p 'j) (moves (list peca-j0 peca-j1 peca-j2 peca-j3) 0))
          ((eq p 'o) (moves (list peca-o0) 0))
          ((eq p 's) (moves (list peca-s0 peca-s1) 0))
          ((eq p 'z) (moves (list peca-z0 peca-z1) 0))
          ((eq p 't) (moves (list peca-t0 peca-t1 peca-t2 peca-t3) 0)))))

(defun bate (peca lin col)
  (dotimes (i (array-dimension peca 0) nil)
    (dotimes (j (array-dimension peca 1))
      (if (and (aref peca i j) (< (+ lin i) a) (tabuleiro-preenchido-p b (+ lin i) (+ col j)))
          (return-from bate t)))))

(defun cai (peca lin col)
  (if (or (= lin 0) (bate peca (- lin 1) col))
      (dotimes (i (array-dimension peca 0))
        (dotimes (j (array-dimension peca 1))
          (if (aref peca i j) (tabuleiro-preenche! b (+ lin i) (+ col j)))))
      (cai peca (- lin 1) col)))

(defun limpa (lin)
  (cond ((= lin a) 0)
        ((tabuleiro-linha-completa-p b lin) (tabuleiro-remove-linha! b lin) (+ 1 (limpa lin)))
        (t (limpa (+ lin 1)))))

(defun resultado (e acc)
  (let ((novo (copia-estado e)))
    (setf b (estado-tabuleiro novo))
    (cai (accao-peca acc) a (accao-coluna acc))
    (setf (estado-pecas-colocadas novo)
          (cons (car (estado-pecas-por-colocar novo)) (estado-pecas-colocadas novo)))
    (setf (estado-pecas-por-colocar novo) (cdr (estado-pecas-por-colocar novo)))
    (if (not (tabuleiro-topo-preenchido-p b))
        (setf (estado-pontos novo) (+ (estado-pontos novo) (nth (limpa 0) '(0 100 300 500 800)))))
    novo))

(defun qualidade (e) (* (estado-pontos e) -1))

(defun maximo (pecas)
  (cond ((null pecas) 0)
        ((eq (car pecas) 'i) (+ 800 (maximo (cdr pecas))))
        ((member (car pecas) '(l j)) (+ 500 (maximo (cdr pecas))))
        (t (+ 300 (maximo (cdr pecas))))))

(defun custo-oportunidade (e) (- (maximo (estado-pecas-colocadas e)) (estado-pontos e)))

(defun procura-pp (p)
  (setf lista (list (list (problema-estado-inicial p) nil)))
  (loop
    (if (null lista) (return nil))
    (let ((no (pop lista)))
      (if (funcall (problema-solucao p) (first no)) (return (second no)))
      (dolist (acc (funcall (problema-accoes p) (first no)))
        (push (list (funcall (problema-resultado p) (first no) acc)
                    (append (second no) (list acc)))
              lista)))))

(defun insere (p h e plano)
  (let ((f (+ (funcall (problema-custo-caminho p) e) (funcall h e))))
    (setf lista (merge 'list (list (list e plano f)) lista #'< :key #'third))))

(defun procura-A* (p h)
  (setf lista nil)
  (insere p h (problema-estado-inicial p) nil)
  (loop
    (if (null lista) (return nil))
    (let ((no (pop lista)))
      (if (funcall (problema-solucao p) (first no)) (return (second no)))
      (dolist (acc (funcall (problema-accoes p) (first no)))
        (insere p h (funcall (problema-resultado p) (first no) acc)
                (append (second no) (list acc)))))))

(defun procura-best (arr pecas)
  (let ((e (make-estado :pontos 0 :pecas-por-colocar pecas :tabuleiro (array->tabuleiro arr))))
    (procura-A* (make-problema :estado-inicial e :solucao #'solucao :accoes #'accoes
                               :resultado #'resultado :custo-caminho #'qualidade)
                #'(lambda (x) (* 1000 (length (estado-pecas-por-colocar x)))))))
