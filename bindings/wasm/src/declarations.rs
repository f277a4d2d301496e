//! The jobs and all that they mention, as TypeScript.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::{Failure, Job};

/// A request may leave out whatever has a default.
const DRAFT: &str = "export type Draft<T> = T extends (infer Item)[] ? Draft<Item>[] : \
    T extends object ? { [Key in keyof T]?: Draft<T[Key]> } : T;";

pub(crate) struct Declarations {
    config: Config,
    types: BTreeMap<String, String>,
    jobs: String,
}

impl Declarations {
    pub(crate) fn add_job<J: Job<Answer: TS + 'static> + TS + 'static>(&mut self, name: &str) {
        self.visit::<J>();
        self.visit::<J::Answer>();
        let (request, answer) = (J::name(&self.config), J::Answer::name(&self.config));
        self.jobs += &format!("  {name}: {{ request: {request}; answer: {answer} }};\n");
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only types with a declaration of their own have a path.
        if T::output_path().is_some() {
            let declaration = format!("export {}\n", T::decl(&self.config));
            match self.types.insert(T::ident(&self.config), declaration.clone()) {
                Some(earlier) => return assert_eq!(earlier, declaration, "two types share a name"),
                None => T::visit_dependencies(self),
            }
        }
        T::visit_generics(self);
    }
}

/// A module that exports each type, and `Jobs` with the request and the answer of each job.
pub fn typescript() -> String {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, types: BTreeMap::new(), jobs: String::new() };
    crate::declare_jobs(&mut all);
    all.visit::<Failure>();
    all.visit::<ninefold::print::Book>();
    all.visit::<ninefold::Progress>();
    let types: String = all.types.into_values().collect();
    format!("{DRAFT}\n{types}export interface Jobs {{\n{}}}\n", all.jobs)
}
