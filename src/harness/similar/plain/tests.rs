use foldhash::HashSet;

use super::{Reader, Term};
use crate::harness::syntax::Tree;

/// The plain form of the last form in `source`.
fn plain(source: &str) -> Term {
    let (tree, api) = (Tree::of(source), HashSet::from_iter(["size".to_owned()]));
    let forms = Vec::from_iter(tree.root().children());
    Reader::new(&api, &forms).form(forms[forms.len() - 1])
}

fn table(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().map(|line| line.split_once(" | ").unwrap())
}

#[test]
fn respellings_are_equal() {
    let respellings = "(CAR X) | (cl:first #| why |# list)
        (cadr x) | (nth 1 x)
        (third x) | (car (rest (cdr x)))
        (1+ (size x)) | (+ 1 (size x))
        (- a (car b) 1) | (1- (- a (car b)))
        (* -1 (size x)) | (- (size x))
        (<= 0 x 9) | (and (< x 10) (>= x 0))
        (> (car a) b) | (< b (car a))
        (zerop (length x)) | (null x)
        (when (f x) (print x) (g)) | (if (f x) (progn (print x) (g)))
        (unless (f x) (print x)) | (cond ((not (f x)) (print x)) (t nil))
        (if (null x) 0 (size x)) | (cond (x (size x)) (t 0))
        (if (or a (f b)) 2 3) | (if (and (not (f b)) (not a)) 3 2)
        (if (member x y) t nil) | (member x y)
        (case x (1 5) ((2 3) 6)) | (cond ((= x 1) 5) ((or (eql x 2) (= x 3)) 6))
        (incf (car x) 2) | (setf (car x) (+ 2 (first x)))
        (decf x) | (setq x (1- x))
        (push (f x) y) | (setf y (cons (f x) y))
        (setf a 2 b 3) | (progn (setf a 2) (setq b 3))
        (dotimes (i 10) (print i)) | (loop for count from 0 to 9 do (print count))
        (dolist (x (f y) z) (print x)) | (progn (loop :for x :in (f y) :do (print x)) z)
        (mapcar #'first '(1 2)) | (mapcar 'car (list 1 2))
        (sort x #'(lambda (a b) a)) | (sort x (lambda (rest list) list))
        (make-array 3 :a (f) :b 2) | (make-array 3 :b 2 :a (f))
        (helper x (car y)) | (other (car y) x)
        (let ((n (size x))) (print n)) | (print (size x))
        (let* ((a (cdr x)) (b (car a))) (g a b b)) | (g (cdr x) (cadr x) (cadr x))
        (let ((a (f)) b) (pop a) (pop b)) | (let ((b nil)) (let ((a (f))) (pop a) (pop b)))
        (defconstant m (1- n)) (defvar n 18) (f m) | (f 17)
        (defun f (x) (print x)) | (defun g (y) \"Prints.\" (declare (fixnum y)) (print y))
        (print x) | (let ((unused (f))) (when nil (g)) (if (> 0 1) (h)) (print x))";
    for (one, other) in table(respellings) {
        assert_eq!(plain(one), plain(other), "{one} and {other}");
    }
}

#[test]
fn the_example_in_the_manual_is_equal() {
    let manual = include_str!("../../../../docs/similar.md");
    let example = manual
        .lines()
        .skip_while(|it| !it.starts_with("(defun count-full"));
    let (left, right): (String, String) = example.take(5).map(|it| it.split_at(42)).unzip();
    assert_eq!(
        plain(&format!("(defconstant +rows+ 18) {left}")),
        plain(&right)
    );
}

#[test]
fn other_code_is_not() {
    let differences = "(car x) | (cdr x)
        (size x) | (helper x)
        (+ x 2) | (+ x 3)
        (- (car a) b) | (- b (car a))
        (< (car a) b) | (<= (car a) b)
        (when (f x) (print x)) | (unless (f x) (print x))
        (if x 2 3) | (if x 3 2)
        (progn (print x) (f x)) | (progn (f x) (print x))
        (loop for x in y sum x) | (loop for x in y collect x)
        (let (a) (push 1 a) (when a (f))) | (let (a) (push 1 a) nil)
        (defvar n 0) (when (> n 5) (print n)) | nil";
    for (one, other) in table(differences) {
        assert_ne!(plain(one), plain(other), "{one} and {other}");
    }
}

#[test]
fn no_nesting_exhausts_the_stack() {
    let many = |text: &str| text.repeat(10_000);
    let chain = (0..10_000).map(|n| format!("(v{} (car v{n}))", n + 1));
    for source in [
        many("(car "),
        many("(<= 0 ") + &many(" x)"),
        many("'(") + &many("x)"),
        many("#'`,") + "x",
        format!("(cond {})", many("((f x) (g x))")),
        format!("(let* ({}) v10000)", String::from_iter(chain)),
    ] {
        let mut labels = 0;
        plain(&source).visit(0, &mut |_, _| labels += 1);
        assert!((1..100_000).contains(&labels), "{}", &source[..20]);
    }
}
