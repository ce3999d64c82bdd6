;;; A board that no submission would guess, for TAB-12: ten integers in a structure, with
;;; bit Y of each for row Y. It works with EQUALP, and forgives arguments that are out of
;;; range, since a submission's own board may have.

(defstruct (strange-board (:constructor strange-board (columns)) (:conc-name strange-))
  columns)

(defvar *return-the-board* nil)
(defvar *solid-walls* nil)

(defun column-of (b x)
  (if (< -1 x 10) (svref (strange-columns b) x) 0))

(defun cria-tabuleiro ()
  (strange-board (make-array 10 :initial-element 0)))

(defun copia-tabuleiro (b)
  (strange-board (copy-seq (strange-columns b))))

(defun tabuleiro-preenchido-p (b y x)
  (if (and (>= y 0) (< -1 x 10)) (logbitp y (column-of b x)) *solid-walls*))

(defun tabuleiro-altura-coluna (b x)
  (integer-length (column-of b x)))

(defun tabuleiro-linha-completa-p (b y)
  (and (>= y 0) (logbitp y (reduce #'logand (strange-columns b)))))

(defun tabuleiro-preenche! (b y x)
  (let ((inside (and (< -1 y 18) (< -1 x 10))))
    (when inside
      (setf (svref (strange-columns b) x) (logior (column-of b x) (ash 1 y))))
    (if *return-the-board* b inside)))

(defun tabuleiro-remove-linha! (b y)
  (when (>= y 0)
    (map-into (strange-columns b)
              (lambda (bits) (dpb bits (byte y 0) (ash bits -1)))
              (strange-columns b)))
  (if *return-the-board* b t))

(defun tabuleiro-topo-preenchido-p (b)
  (logbitp 17 (reduce #'logior (strange-columns b))))

(defun tabuleiros-iguais-p (b other)
  (equalp (strange-columns b) (strange-columns other)))

(defun tabuleiro->array (b)
  (let ((a (make-array '(18 10))))
    (dotimes (y 18 a)
      (dotimes (x 10)
        (setf (aref a y x) (logbitp y (column-of b x)))))))

(defun array->tabuleiro (a)
  (strange-board (coerce (loop for x below 10
                               collect (loop for y below 18 when (aref a y x) sum (ash 1 y)))
                         'simple-vector)))
