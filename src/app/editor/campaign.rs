//! The game's own page: its stages in order, its kinds, and its settings.

use egui::{CentralPanel, Panel, RichText, ScrollArea, Ui};

use super::project::{Naming, Project, Request};
use super::theme::{heading, icon, icon_button, named, text_button};
use crate::editor::{Edit, Format, Page, Template, ValuePath};

#[derive(Default)]
pub struct CampaignPage {
    /// The number of the chapter whose title and story are shown.
    chapter: Option<usize>,
}

impl CampaignPage {
    pub fn show(&mut self, ui: &mut Ui, project: &mut Project, page: &Page) {
        let chapters = project.workspace.form(page).map(|form| form.names_of("chapter")).unwrap_or_default();
        self.chapter.take_if(|number| *number >= chapters.len());
        Panel::right("game").default_size(380.0).show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                if let Some(number) = self.chapter {
                    heading(ui, &format!("Stage {}", number + 1));
                    project.panel(ui, page, &ValuePath::to("stages").item(number), &[]);
                    ui.separator();
                }
                heading(ui, "The game");
                project.panel(ui, page, &ValuePath::default(), &["version", "stages"]);
            });
        });
        Panel::bottom("faults").exact_size(64.0).resizable(false).show(ui, |ui| {
            project.list_faults(
                ui,
                page,
                &[],
                "Nothing is wrong with the game's own file, or with its kinds.",
            );
        });
        CentralPanel::default().show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                self.stages(ui, project, page, &chapters);
                ui.add_space(12.0);
                kinds(ui, project, page);
            });
        });
    }

    fn stages(&mut self, ui: &mut Ui, project: &mut Project, game: &Page, chapters: &[String]) {
        let (list, pages) = (ValuePath::to("stages"), project.workspace.catalogue().pages.clone());
        let mut edits = Vec::new();
        heading(ui, "Stages, in the order in which they are played");
        egui::Grid::new("chapters").striped(true).min_col_width(0.0).spacing([8.0, 6.0]).show(ui, |ui| {
            for (number, name) in chapters.iter().enumerate() {
                let (chapter, page) = (list.item(number), Page::named(Format::Stage, name));
                ui.weak((number + 1).to_string());
                if pages.contains(&page) {
                    page_buttons(ui, project, &page)
                } else {
                    _ = ui.weak(format!("{name} (built in)"))
                }
                let title = project
                    .workspace
                    .form(game)
                    .and_then(|form| form.document.read::<String>(&chapter.field("title")));
                let story = named(
                    ui.selectable_label(self.chapter == Some(number), title.unwrap_or(name.clone())),
                    &chapter,
                );
                if story.on_hover_text("Its title, its story, and what can follow it").clicked() {
                    self.chapter = (self.chapter != Some(number)).then_some(number);
                }
                let moves = [(icon::CARET_UP, "Play earlier", -1), (icon::CARET_DOWN, "Play later", 1)];
                for (icon, what, way) in moves {
                    if named(icon_button(ui, icon, what), format_args!("{what}: {name}")).clicked() {
                        edits.push(Edit::Move(chapter.clone(), way));
                        let other = number
                            .checked_add_signed(way)
                            .filter(|&other| other < chapters.len())
                            .unwrap_or(number);
                        self.chapter = self.chapter.map(|shown| {
                            if shown == number {
                                other
                            } else if shown == other {
                                number
                            } else {
                                shown
                            }
                        });
                    }
                }
                edits.extend(
                    icon_button(ui, icon::X, "Take out of the campaign")
                        .clicked()
                        .then_some(Edit::Remove(chapter)),
                );
                ui.end_row();
            }
            let is_apart = |page: &&Page| {
                page.format == Format::Stage && !chapters.iter().any(|name| name == page.name())
            };
            for page in pages.iter().filter(is_apart) {
                ui.label("");
                page_buttons(ui, project, page);
                if named(
                    ui.small_button("Add to the campaign"),
                    format_args!("Add {} to the campaign", page.name()),
                )
                .clicked()
                {
                    project.status =
                        project.workspace.enlist(page).err().map(|why| why.to_string()).unwrap_or_default();
                }
                ui.end_row();
            }
        });
        project.change(game, &edits);
        ui.add_space(4.0);
        new_button(ui, project, Template::Stage);
    }
}

fn kinds(ui: &mut Ui, project: &mut Project, game: &Page) {
    heading(ui, "Kinds");
    let pages = project.workspace.catalogue().pages.clone();
    ui.horizontal_wrapped(|ui| {
        for page in pages.into_iter().filter(|page| page.format == Format::Kind) {
            let tile = project.tile(ui, game, "kind", page.name(), false);
            tile.context_menu(|ui| {
                let others = [
                    ("Duplicate…", Naming::Duplicate(page.clone())),
                    ("Rename…", Naming::Rename(page.clone())),
                ];
                project.requests.extend(
                    others.into_iter().filter(|it| ui.button(it.0).clicked()).map(|it| Request::Name(it.1)),
                );
            });
            project.requests.extend(tile.clicked().then_some(Request::Open(page)));
        }
    });
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        [Template::Hero, Template::Enemy, Template::Thing].map(|it| new_button(ui, project, it))
    });
}

fn page_buttons(ui: &mut Ui, project: &mut Project, page: &Page) {
    ui.horizontal(|ui| {
        let name = RichText::new(format!("{} {}", icon::MOUNTAINS, page.name())).strong();
        let open = named(ui.add(egui::Button::new(name).min_size([150.0, 24.0].into())), page.name());
        project.requests.extend(open.clicked().then(|| Request::Open(page.clone())));
        let others = [
            (icon::COPY, "Duplicate", Naming::Duplicate(page.clone())),
            (icon::PENCIL_SIMPLE, "Rename", Naming::Rename(page.clone())),
        ];
        for (icon, what, naming) in others {
            let button = named(icon_button(ui, icon, what), format_args!("{what} {}", page.name()));
            project.requests.extend(button.clicked().then_some(Request::Name(naming)));
        }
    });
}

fn new_button(ui: &mut Ui, project: &mut Project, template: Template) {
    if text_button(ui, icon::PLUS, &format!("New {}", format!("{template:?}").to_lowercase())).clicked() {
        project.requests.push(Request::Name(Naming::New(template)));
    }
}
