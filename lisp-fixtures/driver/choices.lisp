;;;; PICK and its relatives, which only the model's Lisp has. Every choice that a check's
;;;; givens make is recorded as a number that is 0 at its simplest. The grader shrinks an
;;;; input by editing that record and having it played back.

(defpackage :gabarito-choices
  (:use :common-lisp)
  (:export #:pick #:pick-one #:pick-list #:assume))

(in-package :gabarito-choices)

(defconstant +most-rejections+ 1000)
(defconstant +usual-room+ 20 "How much longer than its :MIN a list with no :MAX may be.")

(defvar *record* nil "The choices so far. One that says whether a list goes on is in a list.")
(defvar *spans* '() "Where the choices of each item of a list start and end.")
(defvar *script* '() "The choices to play back, or :RANDOM.")
(defvar *picked* '() "Each bound and value that PICK has drawn for this input.")
(defvar *state* 0)

(defun below (limit)
  "A random number under LIMIT, the same in every Lisp."
  (setq *state* (mod (+ (* *state* 6364136223846793005) 1442695040888963407) (ash 1 64)))
  (ash (* *state* limit) -64))

(defun leaning (low high)
  "A number from LOW to HIGH, and often one at which programs go wrong."
  (let ((roll (below 100))
        (earlier (remove-if-not (lambda (entry) (and (= (first entry) low) (= (second entry) high)))
                                *picked*)))
    (cond ((< roll 7) low)
          ((< roll 14) high)
          ((and (< roll 30) earlier) (third (nth (below (length earlier)) earlier)))
          ((< roll 40) (let ((base (if (<= low -2 2 high) -2 low)))
                         (+ base (below (min 5 (1+ (- high base)))))))
          (t (+ low (below (1+ (- high low))))))))

(defun played (most)
  "The next choice of the script, which goes on with zeros."
  (min most (or (pop *script*) 0)))

(defun note (choice)
  (unless *record*
    (error "chance belongs in the :given of a check, not in its steps"))
  (vector-push-extend choice *record*))

(defun pick (low high)
  (unless (and (integerp low) (integerp high) (<= 0 (- high low) (ash 1 62)))
    (error "(pick ~S ~S): it takes two integers, the lower first, at most 2^62 apart" low high))
  (let ((value (if (eq *script* :random) (leaning low high) (+ low (played (- high low))))))
    (note (- value low))
    (when (< (length *record*) 200)
      (push (list low high value) *picked*))
    value))

(defun assume (test)
  (or test (throw 'rejected nil)))

(defun pick-one (items)
  (assume (plusp (length items)))
  (elt items (pick 0 (1- (length items)))))

(defun leaning-length (min max)
  (let ((roll (below 10)) (room (1+ (- max min))))
    (cond ((= roll 0) min)
          ((= roll 1) max)
          ((< roll 6) (+ min (below room)))
          (t (+ min (below (1+ (below room))))))))

(defun pick-list (function &key (min 0) (max (+ min +usual-room+)))
  (unless (and (integerp min) (integerp max) (<= 0 min max))
    (error "pick-list cannot have :min ~S and :max ~S" min max))
  (let ((wanted (and (eq *script* :random) (leaning-length min max))))
    (flet ((goes-on-p (count)
             (let* ((wish (if wanted (< count wanted) (= (played 1) 1)))
                    (more (or (< count min) (and wish (< count max)))))
               (note (list (if more 1 0)))
               more)))
      (loop for count from 0
            for start = (length *record*)
            while (goes-on-p count)
            collect (funcall function)
            do (push (list start (length *record*)) *spans*)))))

(defun replay (givens script)
  "The values of GIVENS on these choices, the choices made and their spans; or NIL."
  (let ((*script* script) (*spans* '()) (*picked* '())
        (*record* (make-array 16 :adjustable t :fill-pointer 0)))
    (catch 'rejected
      (list (funcall givens) (coerce *record* 'list) *spans*))))

(defun draw (givens seed)
  "The same on random choices."
  (let ((*state* seed))
    (loop repeat +most-rejections+ thereis (replay givens :random))))

(defun hide (names)
  "Takes from the cases the functions that they have borrowed from the model."
  (dolist (name names)
    (when (eq (symbol-package name) (find-package "GABARITO-CASE"))
      (fmakunbound name))))

(in-package "GABARITO-CASE")
(eval-when (:compile-toplevel :load-toplevel :execute)
  (do-external-symbols (name :gabarito-choices)
    (unless (find-symbol (symbol-name name))
      (import name))))
