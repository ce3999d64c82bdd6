;;;; Relays. Every call to a function of the assignment goes through one, even a call through a
;;;; table that was filled as the file loaded. So the kit knows what each case really ran.

(in-package :gabarito)

(defvar *relays* '() "For each function of the assignment: its symbol, its part and its relay.")
(defvar *reached* '() "The parts that have run.")
(defvar *calls* '() "The functions of the assignment that are in progress, innermost first.")
(defvar *deadline* nil "The run time at which the step in progress is given up.")
(defvar *ticks* 0)

(compiled
 (defun make-relay (name part function)
   (lambda (&rest arguments)
     ;; Portable Lisp has no timer, but most endless loops come by here.
     (when (and *deadline* (zerop (mod (incf *ticks*) 64)) (> (get-internal-run-time) *deadline*))
       (throw 'escape :timeout))
     (pushnew part *reached* :test #'eq)
     (let ((*calls* (cons name *calls*)))
       (apply function arguments)))))

(defun prepare-relays ()
  (setq *relays* (loop for part in *parts*
                       append (loop for name in (part-functions part)
                                    collect (list (intern name :cl-user) part nil)))))

(defun connect-relays (&key loaded)
  "Puts a relay before each new definition. A generic function waits until the file is LOADED."
  (dolist (entry *relays*)
    (when (and (fboundp (first entry)) (not (eq (symbol-function (first entry)) (third entry))))
      (destructuring-bind (name part &aux (own (symbol-function name))) (butlast entry)
        (unless (or (macro-function name) (and (typep own 'generic-function) (not loaded)))
          (proclaim `(notinline ,name))
          (setf (third entry) (make-relay name part own)
                (symbol-function name) (third entry)))))))

(defun note-missing (condition)
  "A function that is not written has no relay, but calling it reaches its part all the same."
  (when (typep condition 'undefined-function)
    (let* ((name (cell-error-name condition))
           (part (second (assoc (if (consp name) (second name) name) *relays*))))
      (when part
        (pushnew part *reached*)))))
