;;; The support file that every submission may load (UTL-1 to UTL-3).
;;;
;;; It shares a package with the submission, so it defines no name beyond those
;;; of the assignment. It may be loaded before the submission, after it, or both.

;;; The shapes. Element (0, 0) is the bottom-left corner.

(macrolet ((define-shape (name cells)
             ;; A constant may be defined again only with the very same array.
             `(defconstant ,name (if (boundp ',name) (symbol-value ',name) ,cells))))
  (define-shape peca-i0 #2A((t) (t) (t) (t)))
  (define-shape peca-i1 #2A((t t t t)))

  (define-shape peca-l0 #2A((t t) (t nil) (t nil)))
  (define-shape peca-l1 #2A((t nil nil) (t t t)))
  (define-shape peca-l2 #2A((nil t) (nil t) (t t)))
  (define-shape peca-l3 #2A((t t t) (nil nil t)))

  (define-shape peca-j0 #2A((t t) (nil t) (nil t)))
  (define-shape peca-j1 #2A((t t t) (t nil nil)))
  (define-shape peca-j2 #2A((t nil) (t nil) (t t)))
  (define-shape peca-j3 #2A((nil nil t) (t t t)))

  (define-shape peca-o0 #2A((t t) (t t)))

  (define-shape peca-s0 #2A((t t nil) (nil t t)))
  (define-shape peca-s1 #2A((nil t) (t t) (t nil)))

  (define-shape peca-z0 #2A((nil t t) (t t nil)))
  (define-shape peca-z1 #2A((t nil) (t t) (nil t)))

  (define-shape peca-t0 #2A((t t t) (nil t nil)))
  (define-shape peca-t1 #2A((t nil) (t t) (t nil)))
  (define-shape peca-t2 #2A((nil t nil) (t t t)))
  (define-shape peca-t3 #2A((nil t) (t t) (nil t))))

(defun ignore-value (value)
  "Return the symbol IGNORE, so that a test prints the same whatever VALUE is."
  (declare (ignore value))
  'ignore)

(defun random-element (elements)
  "Return one of ELEMENTS at random."
  (nth (random (length elements)) elements))

(defun random-pecas (how-many)
  "Return a list of HOW-MANY random pieces."
  (loop repeat how-many collect (random-element '(i l j o s z t))))

;;; The rest calls the submission. SUBMITTED looks a function up when it is
;;; called, so that this file compiles on its own.

(macrolet ((submitted (name &rest arguments)
             `(funcall (symbol-function ',name) ,@arguments)))

  (defun cria-tabuleiro-aleatorio (&optional (probability 1.0) (decay 0.05))
    "Return a random board with a gap in every row. Each other cell of row Y is
filled with a chance of PROBABILITY - Y * DECAY."
    (let ((board (submitted cria-tabuleiro)))
      (dotimes (row 18 board)
        (let ((gap (random 10)))
          (dotimes (column 10)
            (when (and (/= column gap) (< (random 1.0) (- probability (* row decay))))
              (submitted tabuleiro-preenche! board row column)))))))

  (defun desenha-estado (state &optional action)
    "Draw STATE, with the shape of ACTION above the column where it will fall."
    (flet ((draw-row (wall width filled-p)
             (write-string wall)
             (dotimes (column width)
               (write-string (if (funcall filled-p column) " #" "  ")))
             (format t " ~A~%" wall)))
      (format t "~&Pontos: ~A  Pecas: ~{~A~^ ~}~%"
              (submitted estado-pontos state)
              (submitted estado-pecas-por-colocar state))
      (when action
        (let ((left (submitted accao-coluna action))
              (shape (submitted accao-peca action)))
          (loop for row from (1- (array-dimension shape 0)) downto 0
                do (draw-row " " (+ left (array-dimension shape 1))
                             (lambda (column)
                               (and (>= column left) (aref shape row (- column left))))))))
      (loop with board = (submitted estado-tabuleiro state)
            for row from 17 downto 0
            do (draw-row "|" 10
                         (lambda (column) (submitted tabuleiro-preenchido-p board row column))))
      (format t "+---------------------+~%")))

  (defun executa-jogadas (state actions &optional (draw t))
    "Play ACTIONS until they run out or the state is final, and return the points.
With DRAW, show each step and wait for Enter."
    (dolist (action actions)
      (when (submitted estado-final-p state)
        (return))
      (when draw
        (desenha-estado state action)
        (finish-output)
        (read-line *standard-input* nil))
      (setf state (submitted resultado state action)))
    (when draw
      (desenha-estado state))
    (submitted estado-pontos state)))
